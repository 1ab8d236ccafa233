"""Measures a game of After Sunset: who died of what, and whether the game stayed tense."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import Any

from game.bots.report import Row, format_counts, format_share, wins
from game.bots.simulator import Result
from game.engine.commands import Event
from game.engine.run import Run
from game.sunset.components import Cause
from game.sunset.events import Departed, Fought, GameEnded, SceneBegan, TurnBegan

_LATE = 12
_SURE = 0.99
_SHORT_OF_FOOD = 2


class Measures:
    def __init__(self) -> None:
        self._day = 1
        self._killed_by: Counter[str] = Counter()
        self._late: Counter[str] = Counter()
        self._sure: Counter[str] = Counter()
        self._scenes: list[str] = []
        self._short_of_food = False
        self._ending = ""

    def observe(self, run: Run[Any, Any], events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case TurnBegan(day):
                    self._day = day
                    self._short_of_food |= run.view().food_days < _SHORT_OF_FOOD and not run.outcome
                case Fought(cause=cause, chance=chance) if self._day > _LATE:
                    self._late[cause.value] += 1
                    self._sure[cause.value] += chance > _SURE
                case Departed(fate=fate) if fate.kind != "left":
                    self._killed_by[fate.cause.value] += 1
                case SceneBegan(scene):
                    self._scenes.append(scene)
                case GameEnded(why=why):
                    self._ending = why

    def results(self) -> Result:
        return {
            "ending": self._ending,
            "killed_by": dict(self._killed_by),
            "late_fights": dict(self._late),
            "late_sure_fights": dict(self._sure),
            "short_of_food": self._short_of_food,
            "scenes": self._scenes,
        }


def _total(games: Sequence[Result], key: str) -> Counter[str]:
    return sum((Counter(game[key]) for game in games), Counter())


def rows(games: Sequence[Result]) -> Iterator[Row]:
    won = wins(games)
    yield "Endings", format_counts(Counter(game["ending"] for game in games))
    yield "Killed by", format_counts(_total(games, "killed_by"))
    if won:
        yield "Wins with a death", format_share(sum(game["deaths"] > 0 for game in won), len(won))
        yield (
            "Wins with a building lost",
            format_share(sum(game["buildings_lost"] > 0 for game in won), len(won)),
        )
        yield "Buildings lost in the median win", f"{median(game['buildings_lost'] for game in won):g}"
    late, sure = _total(games, "late_fights"), _total(games, "late_sure_fights")
    yield f"Fights above {_SURE:.0%} after day {_LATE}", format_share(sure.total(), late.total())
    yield "  of those that it started", format_share(sure[Cause.FIGHT], late[Cause.FIGHT])
    yield (
        f"Under {_SHORT_OF_FOOD} days of Food",
        format_share(sum(game["short_of_food"] for game in games), len(games)),
    )
    pairs = [(set(one["scenes"]), set(other["scenes"])) for one, other in pairwise(games)]
    shared = sum(len(one & other) for one, other in pairs)
    yield "Scenes shared with the next game", format_share(shared, sum(min(map(len, pair)) for pair in pairs))
