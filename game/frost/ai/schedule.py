"""Picks the ending to play for, and estimates how long it will take."""

from msgspec import Struct

from game.frost.content.schema import Content
from game.frost.content.story import Win
from game.frost.view import Journey, View

_TURNS_PER_MOVE = 0.9
"""It is under 1, since Energy buys extra moves."""
_TURNS_PER_CHAPTER = 0.4
_TURNS_PER_SUPPLY = 0.5
"""This many turns find each unit of what the ending needs."""
_COMMITMENT = 2.0
"""Each chapter played counts as this many turns in its ending's favour, so that the plan does not waver."""


class Schedule(Struct, frozen=True):
    turns: float
    """The rest of the game should take this many turns."""
    slack: float
    """This many free moves are to spare."""


def lacking(view: View, journey: Journey) -> dict[str, int]:
    short = {good: count - view.goods.get(good, 0) for good, count in journey.needs.items()}
    return {good: count for good, count in short.items() if count > 0}


def schedule_for(view: View, journey: Journey) -> Schedule:
    turns = (
        journey.walk * _TURNS_PER_MOVE
        + journey.chapters * _TURNS_PER_CHAPTER
        + sum(lacking(view, journey).values()) * _TURNS_PER_SUPPLY
    )
    return Schedule(turns, journey.free_moves - turns)


def pursued_ending(content: Content, view: View) -> Win:
    """Returns the ending that should come sooner. Goods in the pack come and go, so they do not count."""

    def turns(ending: Win) -> float:
        journey = view.journeys[ending]
        played = sum(it.chapter for name, it in view.stories.items() if content.stories[name].ending == ending)
        return (
            journey.walk * _TURNS_PER_MOVE
            + journey.chapters * _TURNS_PER_CHAPTER
            + sum(journey.needs.values()) * _TURNS_PER_SUPPLY
            - played * _COMMITMENT
        )

    return min(view.journeys, key=turns)
