"""Builds the table that sums up many games. It is a tool for designers and modders, and is not translated."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from game.bots.simulator import Result
from game.engine.game import LOST

Row = tuple[str, str]

_DAYS_PER_BAND = 5


def wins(games: Sequence[Result]) -> list[Result]:
    return [game for game in games if game["outcome"] != LOST]


def format_share(count: int, whole: int) -> str:
    return f"{count} of {whole} ({count / whole:.0%})" if whole else "none"


def format_counts(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common()) or "none"


def summary(games: Sequence[Result]) -> Iterator[Row]:
    won = wins(games)
    yield "Won", format_share(len(won), len(games))
    yield "Outcomes", format_counts(Counter(game["outcome"] for game in games))
    if won:
        yield (
            "Median win",
            ", ".join(
                f"{median(game[key] for game in won):g} {key}" for key in ("days", "turns", "commands")
            ),
        )
    bands = Counter(
        (game["days"] - 1) // _DAYS_PER_BAND * _DAYS_PER_BAND for game in games if game["outcome"] == LOST
    )
    if bands:
        yield (
            "Lost on days",
            ", ".join(f"{day + 1}-{day + _DAYS_PER_BAND}: {bands[day]}" for day in sorted(bands)),
        )


def table(rows: Sequence[Row]) -> str:
    width = max(len(name) for name, _ in rows)
    return "\n".join(f"{name:<{width}}  {figures}" for name, figures in rows)
