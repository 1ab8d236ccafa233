"""Picks the ending to play for, and estimates how long it will take."""

from msgspec import Struct

from game.frost.content.schema import Content
from game.frost.content.story import Win
from game.frost.view import Journey, View

_TURNS_PER_MOVE = 0.9
"""It is under 1, since Energy buys extra moves."""
_TURNS_PER_CHAPTER = 0.4
_TURNS_PER_DAWN = 2
"""It is under a day, since some of the wait is spent walking."""
_TURNS_PER_SUPPLY = 0.5
"""This many turns find each unit of what the ending needs."""


class Schedule(Struct, frozen=True):
    turns: float
    """The rest of the game should take this many turns."""
    slack: float
    """This many free moves are to spare."""


def lacking(view: View, journey: Journey) -> dict[str, int]:
    short = {good: count - view.goods.get(good, 0) for good, count in journey.needs.items()}
    return {good: count for good, count in short.items() if count > 0}


def _turns(journey: Journey, to_find: dict[str, int]) -> float:
    return (
        journey.walk * _TURNS_PER_MOVE
        + journey.chapters * _TURNS_PER_CHAPTER
        + sum(task.dawns for task in journey.tasks) * _TURNS_PER_DAWN
        + sum(to_find.values()) * _TURNS_PER_SUPPLY
    )


def schedule_for(view: View, journey: Journey) -> Schedule:
    turns = _turns(journey, lacking(view, journey))
    return Schedule(turns, journey.free_moves - turns)


def pursued_ending(content: Content, view: View) -> Win:
    """Returns the ending towards which most chapters have been played, or else the one that is nearer."""

    def rank(ending: Win) -> tuple[int, float]:
        journey = view.journeys[ending]
        played = sum(
            it.chapter for name, it in view.stories.items() if content.stories[name].ending == ending
        )
        # Goods in the pack come and go, and counting them would make the plan waver.
        return -played, _turns(journey, journey.needs)

    return min(view.journeys, key=rank)
