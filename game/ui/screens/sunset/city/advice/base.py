"""This defines a piece of advice, and the helpers that all advice shares."""

from msgspec import Struct

from game.engine.commands import Command
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span


class Advice(Struct, frozen=True):
    line: Line
    kind: str | None = None
    """Following the advice opens this kind of order."""
    lot: int | None = None
    """Following the advice aims at this lot."""
    command: Command | None = None
    """Following the advice chooses this variant."""
    at_once: bool = False
    """If this is true, the command is given with no preview: the player has accepted it already."""


def is_experienced(session: SunsetSession) -> bool:
    """Returns whether the player has captured enough to skip the previews of routine orders."""
    return sum(lot.ever_held for lot in session.view.lots.values()) >= session.tuning.advises.practised


def key_span(session: SunsetSession, action: str) -> Span:
    return Span(session.app.key_label(action), "accent")


def order_keys(session: SunsetSession, *orders: str) -> dict[str, Span]:
    """Returns the orders' keys, for placeholders of the same names."""
    return {order: key_span(session, f"city.{order}") for order in orders}
