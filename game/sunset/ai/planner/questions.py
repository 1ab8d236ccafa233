"""Answers the game's questions."""

from game.effects.scenes import Outcome
from game.effects.vocabulary import EVERYONE, Effect
from game.engine.commands import Command
from game.engine.floats import float_sum
from game.engine.game import LOST
from game.sunset.actions.choose import Choose
from game.sunset.actions.post import Post
from game.sunset.actions.push import Push
from game.sunset.ai.night_jobs import BestNight
from game.sunset.ai.planner.factions import faction_worth
from game.sunset.ai.planner.projects import pick_project
from game.sunset.ai.planner.situation import Situation
from game.sunset.preview import Preview

_WORTH = {
    "item": 1.2,
    "health": 0.04,
    "heal": 0.04,
    "slow_infection": 0.1,
    "infection": -0.2,
    "will": 0.03,
    "calm": 0.04,
    "ap": 0.25,
    "experience": 0.08,
    "perk": 1.5,
    "bond": 1.0,
    "scar": -0.5,
    "knack": 1.5,
    "leave": -7.0,
    "barricade": 0.04,
    "trap": 0.3,
    "garden": 2.5,
    "noise": -0.02,
    "spawn": -0.3,
    "cull": 0.3,
    "attack": -0.6,
    "reveal": 0.4,
    "car": 1.0,
    "rumour": 0.8,
    "army": -0.2,
}
"""This is the worth, in half turns, of one unit of each effect that a scene's preview shows."""
_THE_RUN = 1000.0


def effect_worth(situation: Situation, effect: Effect) -> float:
    if worth := faction_worth(situation, effect):
        return worth
    if effect.do == "end":
        return -_THE_RUN if situation.content.outcome_of(effect.id or "") == LOST else _THE_RUN
    if effect.do == "recruit":
        return 2.5 * situation.strategy.recruit * effect.by
    if effect.do == "resource":
        return 2 * situation.prices[effect.id or ""] * effect.by
    return _WORTH.get(effect.do, 0) * effect.by * (len(situation.able) if effect.who == EVERYONE else 1)


def _choice_worth(situation: Situation, command: Choose, plan: Preview) -> float:
    question = situation.view.question
    assert question and question.scene
    choice = situation.content.scenes[question.scene].choices[command.choice]

    def worth(outcome: Outcome) -> float:
        return float_sum(effect_worth(situation, effect) for effect in outcome.effects)

    passes = plan.fight.win_pushed if plan.fight else plan.roll.chance() if plan.roll else 1
    total = passes * worth(choice.outcome(True)) + (1 - passes) * worth(choice.outcome(False))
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
