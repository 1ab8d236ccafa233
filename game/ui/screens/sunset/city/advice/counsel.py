"""A piece of advice, and what taking it up does."""

from typing import NamedTuple

from game.engine.commands import Command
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


def practised(play: Play) -> bool:
    """By now the player has seen the routine orders weighed, and they throw no dice until the turn ends."""
    return sum(lot.ever_held for lot in play.view.lots.values()) >= play.tuning.advises.practised


def cap(play: Play, action: str) -> Span:
    return Span(play.app.cap(action), "accent")


def caps(play: Play, *orders: str) -> dict[str, Span]:
    """Their keys, for placeholders of the same names."""
    return {order: cap(play, f"city.{order}") for order in orders}
