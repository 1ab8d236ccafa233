"""Defines the events of getting about the city, and of the noise and the dead in it."""

from typing import Literal

from game.engine.commands import Event

Travel = Literal["walk", "drive", "flee", "post"]


class Moved(Event, frozen=True):
    who: tuple[int, ...]
    start: int
    lot: int
    how: Travel


class Scouted(Event, frozen=True):
    reveals = True
    lot: int
    enemies: tuple[str, ...]
    danger: int
    others: int
    """This many lots around it were seen too."""
    spare: bool = False
    """Nobody ordered it: it filled spare time."""


class SurvivorLocated(Event, frozen=True):
    reveals = True
    lot: int
    technician: bool = False


class CarStarted(Event, frozen=True):
    lot: int


class NoiseMade(Event, frozen=True):
    lot: int
    noise: int
    crowd: bool = False
    """Only a log of rules version 1 has this."""


class DeadArrived(Event, frozen=True):
    reveals = True
    lot: int
    enemies: tuple[str, ...]


class DeadCulled(Event, frozen=True):
    reveals = True
    lot: int
    count: int


class EnemiesChanged(Event, frozen=True):
    reveals = True
    lot: int
    enemy: str
    into: str
    count: int
