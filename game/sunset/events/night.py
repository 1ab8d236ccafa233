"""Defines the events of an attack, from its announcement to its end."""

from game.engine.commands import Event
from game.sunset.events.rolls import RolledDie


class AttackAnnounced(Event, frozen=True):
    lot: int
    count: int
    night: int
    horde: bool
    waves: int = 1
    hunts: bool = False
    joined: int = 0
    """So many of `count` are new, if the attack was announced before."""

    @property
    def is_new_horde(self) -> bool:
        return self.horde and not self.joined


class HordeMarched(Event, frozen=True):
    lot: int
    joined: int
    trapped: int


class HordeTurned(Event, frozen=True):
    """The horde makes for another building, for a noise or because its own has gone."""

    lot: int
    by_noise: bool


class CityRoused(Event, frozen=True):
    pass


class AttackBegan(Event, frozen=True):
    """A wave has reached the wall, or those who have none."""

    lot: int
    source: int
    enemies: tuple[str, ...]
    trapped: int
    shot: int
    wave: int = 1
    waves: int = 1


class BarricadeHit(Event, frozen=True):
    lot: int
    faces: tuple[int, ...]
    damage: int
    barricade: int


class ShotFromWall(Event, frozen=True):
    lot: int
    die: RolledDie
    weapon: str
    kills: int


class WaveThinned(Event, frozen=True):
    """An Explorer drew some of the next wave off."""

    lot: int
    die: RolledDie
    count: int


class AttackRepelled(Event, frozen=True):
    lot: int
    outnumbered: bool = False
    """Only a log of rules version 1 has this."""


class BarricadeFell(Event, frozen=True):
    lot: int
