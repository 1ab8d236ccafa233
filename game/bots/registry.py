"""Lists every campaign's bots, and what is measured of their games."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from game.bots.bot import BotKind
from game.bots.frost import measures as frost_measures
from game.bots.frost import player as frost
from game.bots.random_play import RandomBot
from game.bots.report import Row
from game.bots.simulator import Observer, Result
from game.bots.sunset import measures as sunset_measures
from game.bots.sunset import player as sunset


class Metrics(Struct, frozen=True):
    observer: Callable[[], Observer] | None
    rows: Callable[[Sequence[Result]], Iterable[Row]]
    """Returns the rows that the campaign adds to the simulator's table."""


BOTS: dict[str, dict[str, BotKind]] = {
    "sunset": {
        "random": BotKind(RandomBot),
        "reckless": BotKind(sunset.reckless),
        "turtle": BotKind(sunset.turtle),
        "careful": BotKind(sunset.careful, sunset.MECHANISMS),
        "advised": BotKind(sunset.advised),
        "speedrunner": BotKind(sunset.speedrunner, ("resets",)),
    },
    "frost": {
        "random": BotKind(RandomBot),
        "reckless": BotKind(frost.reckless),
        "careful": BotKind(frost.careful, frost.MECHANISMS),
        "advised": BotKind(frost.advised),
    },
}

METRICS: dict[str, Metrics] = {
    "sunset": Metrics(sunset_measures.Measures, sunset_measures.rows),
    "frost": Metrics(frost_measures.Measures, frost_measures.rows),
}
