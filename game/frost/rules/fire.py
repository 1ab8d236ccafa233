"""Lights the fire of a sector."""

from game.frost.events import (
    FireLit,
)
from game.frost.state import State


def light_fire(game: State, warmth: int) -> None:
    """A better fire is left as it is."""
    if warmth > game.here.fire:
        game.here.fire = warmth
        game.emit(FireLit(game.here.lot, warmth))
