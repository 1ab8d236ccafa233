"""Picks the ending that a bot plays for, and estimates how long it will take."""

from msgspec import Struct

from game.city.clock import TURNS_A_DAY
from game.frost.content.rules import Rules
from game.frost.content.story import Win
from game.frost.view import View

_TURNS_PER_MOVE = 0.9
"""It is under 1, since Energy buys extra moves."""
_TURNS_PER_CHAPTER = 0.6
_TURNS_PER_DAWN = 2
"""It is under a day, since some of the wait is spent walking."""
_TURNS_PER_SUPPLY = 0.25
"""The turns that it takes to find each unit of what the ending needs."""
_SUPPLY_UNCERTAINTY = 0.55
"""Turns added for each unit when endings are compared, since a search can fail and a walk cannot."""


class Schedule(Struct, frozen=True):
    turns: float
    """The turns that the rest of the game should take."""
    slack: float
    only_supplies_left: bool
    """Whether only the goods that the ending needs stand in the way."""


def schedule_for(ending: Win, rules: Rules, view: View) -> Schedule:
    journey = view.journeys[ending]
    lacking = sum(max(0, count - view.goods.get(good, 0)) for good, count in journey.needs.items())
    turns = (
        journey.walk * _TURNS_PER_MOVE + journey.chapters * _TURNS_PER_CHAPTER + lacking * _TURNS_PER_SUPPLY
    )
    turns += sum(task.dawns for task in journey.tasks) * _TURNS_PER_DAWN
    left = (rules.weather.great_frost - 1) * TURNS_A_DAY - view.turn
    return Schedule(turns, left - turns, journey.chapters <= (ending == "relit"))


def nearer_ending(rules: Rules, view: View) -> Win:
    return min(
        view.journeys,
        key=lambda it: (
            schedule_for(it, rules, view).turns + _SUPPLY_UNCERTAINTY * sum(view.journeys[it].needs.values())
        ),
    )
