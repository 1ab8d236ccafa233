"""Defines a faction's component, its view and its events."""

from msgspec import Struct, field

from game.engine.commands import Event
from game.sunset.content.factions import FRIENDLY, Relation

MOST_STANDING = 100


class Faction(Struct):
    kind: str
    due: int
    """It next arrives, spreads or raids on this day."""
    relation: Relation | None = None
    """This is None until it has arrived."""
    standing: int = 0
    lots: list[int] = field(default_factory=list)
    """The first is its seat."""
    warned: bool = False
    """It threatened war this morning."""
    raiders: int | None = None
    """This pack gathered for its last raid. It may have died since."""

    @property
    def friendly(self) -> bool:
        return self.relation in FRIENDLY


class FactionView(Struct, frozen=True):
    relation: Relation
    standing: int
    lots: tuple[int, ...]
    """The first is its seat."""
    raid: int | None
    """In a war, its next raid is on this day."""


class FactionMet(Event, frozen=True):
    reveals = True
    faction: str
    lot: int


class FactionSpread(Event, frozen=True):
    faction: str
    lot: int


class FactionCleared(Event, frozen=True):
    """A faction has put down dead whom the player had counted."""

    faction: str
    lot: int
    count: int


class StandingChanged(Event, frozen=True):
    faction: str
    change: int
    standing: int


class WarThreatened(Event, frozen=True):
    faction: str


class RelationChanged(Event, frozen=True):
    faction: str
    relation: Relation
    lots: tuple[int, ...] = ()
    """It brought these buildings with it as it joined."""


class RaidGathered(Event, frozen=True):
    faction: str
    lot: int
    enemies: tuple[str, ...]


class RaidBegan(Event, frozen=True):
    faction: str
    target: int
