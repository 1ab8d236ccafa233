"""Answers the game's questions."""

from game.bots.sunset.night_defence import defence, posts
from game.bots.sunset.situation import Situation
from game.effects.scenes import Outcome
from game.effects.vocabulary import EVERYONE, Effect
from game.engine.commands import Command
from game.engine.floats import float_sum
from game.sunset.actions.choose import Choose
from game.sunset.actions.defend import Defend
from game.sunset.actions.post import Post
from game.sunset.content.stats import as_resource
from game.sunset.preview import Preview

_WORTH = {
    "item": 1.2,
    "health": 0.04,
    "infection": -0.08,
    "will": 0.03,
    "calm": 0.04,
    "ap": 0.25,
    "experience": 0.08,
    "perk": 1.5,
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
"""The value of one unit of each effect that a scene's preview shows."""


def _effect_worth(situation: Situation, effect: Effect) -> float:
    if effect.do == "recruit":
        return situation.strategy.scene_recruit_value * effect.by
    if effect.do == "resource":
        return situation.prices[as_resource(effect.id or "")] * effect.by
    return _WORTH.get(effect.do, 0) * effect.by * (len(situation.able) if effect.who == EVERYONE else 1)


def _choice_worth(situation: Situation, command: Choose, plan: Preview) -> float:
    question = situation.view.question
    assert question and question.scene
    choice = situation.content.scenes[question.scene].choices[command.choice]

    def worth(outcome: Outcome) -> float:
        return float_sum(_effect_worth(situation, effect) for effect in outcome.effects)

    passes = plan.roll.chance() if plan.roll else 1
    total = passes * worth(choice.outcome(True)) + (1 - passes) * worth(choice.outcome(False))
    return (
        total - situation.price(plan.cost) - (situation.strategy.defeat * (1 - passes) if plan.fight else 0)
    )


def _allowed(situation: Situation, plan: Preview) -> bool:
    if plan.fight is None:
        return True
    shoots = any(each.role == "firearm" for each in plan.fight.line)
    return plan.fight.win >= situation.strategy.least_odds and (situation.uses("firearms") or not shoots)


def answer(situation: Situation) -> Command:
    """Returns an answer to the open question, which is mostly the one that the game suggests."""
    question, wary = situation.view.question, situation.strategy.wary
    assert question
    if question.kind in ("posts", "defence") and situation.strategy.night_death_cost is not None:
        return (posts if question.kind == "posts" else defence)(
            situation, situation.strategy.night_death_cost
        )
    if question.kind == "posts":
        return situation.api.offers()[0] if wary else Post()
    options = situation.api.options()
    options = [(command, plan) for command, plan in options if _allowed(situation, plan)] or options
    if question.kind == "scene" and wary:
        choices = ((command, plan) for command, plan in options if isinstance(command, Choose))
        return max(choices, key=lambda option: _choice_worth(situation, *option))[0]
    if question.kind == "defence" and not wary:
        return max((it for it, _ in options if isinstance(it, Defend)), key=lambda it: it.size == "storm")
    return options[0][0]
