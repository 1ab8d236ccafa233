"""Values the content's effects in half turns. Scenes, calls and actions are all weighed by this."""

from collections.abc import Iterable

from game.effects.vocabulary import EVERYONE, Effect
from game.engine.floats import float_sum
from game.engine.game import LOST
from game.sunset.ai.planner.situation import Situation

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
_WAR = -30.0
_RELATIONS = {"war": _WAR, "pact": 8.0, "join": 14.0}
_STANDING = 0.12
_MARGIN = 10
"""Standing this near to war is mended, and never risked."""


def effect_worth(situation: Situation, effect: Effect) -> float:
    if worth := _faction_worth(situation, effect):
        return worth
    if effect.do == "end":
        return -_THE_RUN if situation.content.outcome_of(effect.id or "") == LOST else _THE_RUN
    if effect.do == "recruit":
        return 2.5 * situation.strategy.recruit * effect.by
    if effect.do == "resource":
        return 2 * situation.prices[effect.id or ""] * effect.by
    return _WORTH.get(effect.do, 0) * effect.by * (len(situation.able) if effect.who == EVERYONE else 1)


def total_worth(situation: Situation, effects: Iterable[Effect]) -> float:
    return float_sum(effect_worth(situation, effect) for effect in effects)


def _faction_worth(situation: Situation, effect: Effect) -> float:
    """Returns the worth in half turns of an effect on a faction, and 0 for any other."""
    if effect.do != "standing":
        return _RELATIONS.get(effect.do, 0)
    return _STANDING * effect.by + _WAR * (effect.by < 0 and near_war(situation, effect.id or "", effect.by))


def near_war(situation: Situation, kind: str, change: int = 0) -> bool:
    faction = situation.view.factions.get(kind)
    return faction is not None and faction.standing + change <= situation.rules.factions.war_at + _MARGIN
