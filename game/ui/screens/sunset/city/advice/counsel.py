"""A piece of advice, and what taking it up does."""

from typing import NamedTuple

from game.engine.records import Command
from game.ui.screens.sunset.play import Play
from game.ui.spans import Line, Span


class Advice(NamedTuple):
    line: Line
    kind: str | None = None
    """The order to open."""
    lot: int | None = None
    """Where to aim it."""
    command: Command | None = None
    """The variant to choose."""
    at_once: bool = False
    """It needs no weighing: the player has accepted it already."""


def caps(play: Play, *orders: str) -> dict[str, Span]:
    """Their keys, for placeholders of the same names."""
    return {order: Span(play.app.cap(f"city.{order}"), "accent") for order in orders}
