"""Answers the game's questions."""

from game.engine.commands import Command
from game.sunset.actions.choose import Choose
from game.sunset.actions.post import Post
from game.sunset.actions.push import Push
from game.sunset.ai.night_jobs import BestNight
from game.sunset.ai.planner.effect_worth import total_worth
from game.sunset.ai.planner.projects import pick_project
from game.sunset.ai.planner.situation import Situation
from game.sunset.preview import Preview


def _choice_worth(situation: Situation, command: Choose, plan: Preview) -> float:
    question = situation.view.question
    assert question and question.scene
    choice = situation.content.scenes[question.scene].choices[command.choice]
    passed, failed = (total_worth(situation, choice.outcome(it).effects) for it in (True, False))
    passes = plan.fight.win_pushed if plan.fight else plan.roll.chance() if plan.roll else 1
    total = passes * passed + (1 - passes) * failed
    return total / 2 - situation.price(plan.cost) - (situation.fight_price(plan.fight) if plan.fight else 0)


def answer(situation: Situation) -> Command:
    """Returns an answer to the open question."""
    question, strategy = situation.view.question, situation.strategy
    assert question
    if question.kind == "posts" and not strategy.wary:
        return Post()
    if question.kind in ("posts", "defence"):
        return situation.api.ask(BestNight(strategy.night))
    if question.kind == "push" and not situation.uses("pushes"):
        return Push()
    if question.kind == "project":
        return pick_project(situation, question.offer)
    options = situation.api.options()
    if question.kind == "scene" and strategy.wary:
        choices = ((command, plan) for command, plan in options if isinstance(command, Choose))
        return max(choices, key=lambda option: _choice_worth(situation, *option))[0]
    return options[0][0]
