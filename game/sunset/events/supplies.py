"""Defines the events of finding, losing and using up resources and gear."""

from typing import Literal

from game.engine.commands import Event
from game.sunset.content.stats import Resource


class HidingPlaceNoticed(Event, frozen=True):
    lot: int


class Gained(Event, frozen=True):
    source: Literal["search", "capture", "fight", "car", "scene", "yield"]
    resources: dict[Resource, int]
    gear: tuple[str, ...] = ()
    pile: int | None = None
    """Out of the stock's reach, it is put down on this lot, for the packs to take what they can."""


class LeftLying(Event, frozen=True):
    """Something was gained on this lot, and so much lies there once the packs are filled."""

    lot: int
    resources: dict[Resource, int]
    gear: tuple[str, ...] = ()


class Lost(Event, frozen=True):
    cause: Literal["stolen", "wasted", "scene"]
    resources: dict[Resource, int]
    gear: tuple[str, ...] = ()


class GearFailed(Event, frozen=True):
    who: int | None
    gear: str
    how: Literal["broke", "jammed"]


class Ate(Event, frozen=True):
    food: int
    hungry: tuple[int, ...]
