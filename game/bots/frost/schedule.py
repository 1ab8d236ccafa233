"""Which ending a bot plays for, and how long it expects the rest to take."""

from typing import NamedTuple

from game.city.clock import TURNS_A_DAY
from game.frost.content.rules import Rules
from game.frost.content.story import Win
from game.frost.view import View

_TURNS_A_MOVE = 0.9
"""Under 1, since Energy buys some."""
_TURNS_A_CHAPTER = 0.6
_TURNS_A_SUPPLY = 0.25
"""For each unit of what the ending needs."""
_DOUBT = 0.55
"""In turns, for each of those units: a walk is surer than a find."""


class Schedule(NamedTuple):
    turns: float
    """That the rest should take."""
    slack: float
    last_leg: bool
    """Whether only the goods that the ending needs stand in the way."""


def schedule_for(ending: Win, rules: Rules, view: View) -> Schedule:
    journey = view.journeys[ending]
    lacking = sum(max(0, count - view.goods.get(good, 0)) for good, count in journey.needs.items())
    turns = journey.walk * _TURNS_A_MOVE + journey.chapters * _TURNS_A_CHAPTER + lacking * _TURNS_A_SUPPLY
    left = (rules.weather.great_frost - 1) * TURNS_A_DAY - view.turn
    return Schedule(turns, left - turns, journey.chapters <= (ending == "relit"))


def nearer_ending(rules: Rules, view: View) -> Win:
    return min(
        view.journeys,
        key=lambda it: schedule_for(it, rules, view).turns + _DOUBT * sum(view.journeys[it].needs.values()),
    )
