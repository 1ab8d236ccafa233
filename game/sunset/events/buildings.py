"""Defines the events of work on a held building."""

from game.engine.commands import Event
from game.sunset.events.rolls import RolledDie


class Barricaded(Event, frozen=True):
    lot: int
    change: int
    barricade: int
    die: RolledDie | None = None
    materials: int = 0


class TrapSet(Event, frozen=True):
    lot: int
    kills: int
    die: RolledDie | None = None


class GardenPlanted(Event, frozen=True):
    lot: int
