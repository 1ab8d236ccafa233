"""Defines the events of passing time, of standing orders, and of the game's end."""

from game.city.clock import Phase
from game.engine.commands import Event


class TurnBegan(Event, frozen=True):
    day: int
    phase: Phase


class NightFell(Event, frozen=True):
    day: int


class DawnCame(Event, frozen=True):
    day: int


class OrderStopped(Event, frozen=True):
    who: tuple[int, ...]
    task: str
    reason: str | None = None
    """This is a `RefusalReason`, or None when new danger stopped the order."""
    facts: dict[str, int | str] = {}  # noqa: RUF012 - msgspec copies an empty default


class OrderDone(Event, frozen=True):
    """A building is taken or, with nobody to capture it, cleared."""

    who: tuple[int, ...]
    lot: int
    taken: bool


class GameEnded(Event, frozen=True):
    outcome: str
    why: str
