"""Measures a game of The Long Frost: what ended the game, and how the dice were used."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import Any, cast

from game.bots.report import Row, format_counts, format_share, wins
from game.bots.simulator import Result
from game.engine.commands import Event
from game.engine.game import LOST
from game.engine.run import Run
from game.frost.actions.reroll import DiceRerolled
from game.frost.events import AllyJoined, ColdBit, DiceSettled, FightBegan, ReserveChanged, SceneBegan
from game.frost.state import State

_COUNTED: dict[type[Event], str] = {
    DiceSettled: "tests",
    DiceRerolled: "rerolls",
    ColdBit: "cold tests",
    FightBegan: "fights",
    SceneBegan: "scenes",
    AllyJoined: "allies",
}
_CLOSE_CALL = 2


class Measures:
    def __init__(self) -> None:
        self._counts = dict.fromkeys(_COUNTED.values(), 0)
        self._passed = 0
        self._stories: list[str] = []
        self._lowest: int | None = None

    def observe(self, run: Run[Any, Any], events: Sequence[Event]) -> None:
        for event in events:
            if type(event) in _COUNTED:
                self._counts[_COUNTED[type(event)]] += 1
            self._passed += isinstance(event, DiceSettled) and event.passed
        game = cast(State, run.game)
        self._stories = list(game.progress.chapters)
        if game.survivor.backstory:
            # A night may restore what its cold took, so the events count as well as the state.
            met = [game.reserves.now["health"], game.reserves.now["sanity"]] + [
                it.now
                for it in events
                if isinstance(it, ReserveChanged) and it.who == game.you and it.reserve != "energy"
            ]
            self._lowest = min(met if self._lowest is None else [*met, self._lowest])

    def results(self) -> Result:
        return {
            "counts": self._counts,
            "stories": self._stories,
            "tests": self._counts["tests"],
            "tests_passed": self._passed,
            "lowest": self._lowest,
        }


def rows(games: Sequence[Result]) -> Iterator[Row]:
    yield "Lost to", format_counts(Counter(game["cause"] for game in games if game["outcome"] == LOST))
    if won := wins(games):
        means = (f"{mean(game['counts'][name] for game in won):.1f} {name}" for name in _COUNTED.values())
        yield "In the mean win", ", ".join(means)
        close = sum(game["lowest"] <= _CLOSE_CALL for game in won)
        yield f"Wins with Health or Sanity down to {_CLOSE_CALL}", format_share(close, len(won))
        passed, tests = (sum(game[key] for game in won) for key in ("tests_passed", "tests"))
        yield "Tests passed in wins", format_share(passed, tests)
    for key, title in (("backstory", "Won as"), ("city", "Won in")):
        for name in sorted({game[key] for game in games} - {""}):
            played = [game for game in games if game[key] == name]
            yield f"{title} {name}", format_share(len(wins(played)), len(played))
