"""Defines the components of After Sunset, and the records that they hold."""

from enum import StrEnum, auto
from typing import Literal

import numpy as np
from msgspec import Struct, field

from game.city.clock import Clock
from game.city.streets import Layout, Street
from game.content.text import Gender
from game.effects.story import Story
from game.engine.world import Position
from game.sunset.content.lives import MemoryKind
from game.sunset.content.stats import Resource, Skill
from game.sunset.factions import Faction

FULL = 100
"""This is the most Health, and the most Infection, that anyone can have."""


class Cause(StrEnum):
    """Says what brought about a fight, a wound or a death."""

    FIGHT = auto()
    AMBUSH = auto()
    DEFENCE = auto()
    OVERRUN = auto()
    FLIGHT = auto()
    BLEEDING = auto()
    HUNGER = auto()
    INFECTION = auto()
    MISHAP = auto()
    SCENE = auto()


class Gear(Struct):
    id: int
    kind: str
    durability: int
    jammed: bool = False
    pinned: bool = False
    """The player put it where it is, so the hand-out leaves it there."""

    @property
    def works(self) -> bool:
        return self.durability > 0 and not self.jammed


class Store(Struct):
    """Holds the contents of a pack, of the shared stock, or of a pile on a lot."""

    resources: dict[Resource, int] = field(default_factory=dict)
    gear: list[Gear] = field(default_factory=list)

    def count(self, resource: Resource) -> int:
        return self.resources.get(resource, 0)

    def add(self, resource: Resource, amount: int) -> None:
        if amount:
            self.resources[resource] = self.count(resource) + amount

    def take(self, resource: Resource, wanted: int) -> int:
        """Takes as much of it as there is, and says how much that was."""
        taken = min(wanted, self.count(resource))
        if taken == self.count(resource):
            self.resources.pop(resource, None)
        else:
            self.resources[resource] -= taken
        return taken

    def empty_into(self, other: "Store") -> None:
        for resource, amount in self.resources.items():
            other.add(resource, amount)
        for gear in self.gear:
            gear.pinned = False
        other.gear += self.gear
        self.resources, self.gear = {}, []


# Every person has a Position, a Person, Skills and a Body, and one of Waiting, Member and Fate.


class Tie(Struct, frozen=True):
    """Holds one side of a bond."""

    bond: str
    other: int


class Memory(Struct, frozen=True, omit_defaults=True):
    """Records one thing that happened to someone."""

    kind: MemoryKind
    day: int
    lot: int
    other: int | None = None
    id: str = ""
    """This is the bond, the scar, the knack or the scene, or how they joined."""


class Person(Struct):
    name: str
    gender: Gender
    trade: str
    face: int
    typed: bool = False
    """The player typed the name, so it is never translated."""
    marks: list[str] = field(default_factory=list)
    joined: int = 0
    kills: int = 0
    wounds: int = 0
    deaths_seen: int = 0
    bonds: list[Tie] = field(default_factory=list)
    """A bond stays here when the other is gone, but then it does nothing."""
    scars: list[str] = field(default_factory=list)
    knacks: list[str] = field(default_factory=list)
    memories: list[Memory] = field(default_factory=list)


class Skills(Struct):
    points: dict[Skill, int]
    """These were spent at creation, or earned since."""
    traits: list[str]
    perks: list[str] = field(default_factory=list)
    experience: dict[Skill, int] = field(default_factory=dict)
    promotions: dict[Skill, int] = field(default_factory=dict)
    chosen_cap: Resource | None = None


class Body(Struct):
    will: int
    health: int = FULL


class Waiting(Struct):
    depth: int
    """They are found when this percentage of the building has been searched."""
    known: bool = False
    medic: bool = False
    """The player was told that they can cure an infection."""


class Member(Struct):
    """Marks a person as one of the group."""

    ap: int = 0
    pack: Store = field(default_factory=Store)
    spent: list[str] = field(default_factory=list)
    """These once-a-turn stats have been used."""


# A member's statuses come and go. The dead keep their last ones, so query a status with Member.


class Dying(Struct, frozen=True):
    """Marks someone whose Health is too low to act. It follows from their Health, so it is not saved."""


class Infected(Struct, frozen=True):
    level: int


class SlowedInfection(Struct, frozen=True):
    turns: int
    """Their Infection does not grow at the end of this many turns."""


class HelpMarked(Struct, frozen=True):
    """Marks someone for whose present infection the game master has put help on the map."""


class Hungry(Struct, frozen=True):
    days: int


class InSurgery(Struct):
    """Holds an operation that has been begun and paid for."""

    kind: Literal["rescue", "cure"]
    done: int


class Posted(Struct, frozen=True):
    """Marks someone who was sent to another lot for the night, and goes back at dawn."""

    from_lot: int


class Tired(Struct, frozen=True):
    """Marks someone who worked through a night of several waves. It lasts until noon."""


class Task(Struct, frozen=True):
    """Holds a standing order, which goes on by itself when the turn is ended."""

    kind: Literal["walk", "search", "capture", "operate", "radio", "answer", "take"]
    target: int
    """This is a lot or, for an operation, the patient."""
    danger: int = 0
    """The player accepted this much danger, and any more stops the order."""
    least_odds: int = 0
    """Each step towards taking a building must have this percent chance."""
    searches: bool = False
    """The player was told that the building must be searched before it can be captured."""
    ammo: int = 0
    """This much is left of the Ammo that the forecast listed. No more is fired unasked."""
    clean: bool = False
    """The least odds must be met with no push."""
    lures: bool = True
    """A pack that is too large to fight may be split."""

    @property
    def is_journey(self) -> bool:
        """Returns whether it walks straight to its target, by night as by day."""
        return self.kind in ("walk", "answer")


class Fate(Struct, frozen=True):
    kind: Literal["died", "turned", "left"]
    cause: Cause
    day: int
    lot: int


# Every lot has a Position, a Building and Intel. A car has a Position and a Car.


class Find(Struct, frozen=True):
    depth: int
    """It is found when this percentage of the building has been searched."""
    resource: Resource | None = None
    gear: str | None = None


class Building(Struct):
    kind: str
    name: str
    district: str
    finds: list[Find]
    valuable: str | None
    locked: bool
    searched: int = 0
    pile: Store = field(default_factory=Store)
    capture: int | None = None
    """This much of the capture is done. It is None until the Materials are paid."""
    ever_held: bool = False
    fell_on: int = 0
    """This is the last night on which the building was lost."""
    marked_medicine: int = 0
    """The game master left this much for the next search, on top of the seed's own finds."""
    traps: list[int] = field(default_factory=list)
    """These lie in the street, for a horde. Each will kill this many."""


class Intel(Struct):
    """Holds what the player knows of a lot."""

    visited: bool = False
    seen: int | None = None
    """Its enemies were last counted on this turn. It is None whenever that count may no longer hold."""
    scouted: int | None = None


class Held(Struct):
    barricade: int
    traps: list[int] = field(default_factory=list)
    """Each trap will kill this many enemies."""
    guns: list[Gear] = field(default_factory=list)
    garden: int = 0


class Car(Struct):
    fuel: int
    """This much is left to siphon."""
    siphoned: bool = False
    running: bool = False
    range: int = 0
    """The car can go this many more lots on the Fuel that is already in it."""


class Call(Struct):
    """Is an entity of its own, with a Position."""

    kind: str
    ends: int
    """It is missed when this turn begins."""
    paid: bool = False


# Every pack has a Position and a Pack. An attack is an entity of its own.


class Remains(Struct):
    """Says who an enemy once was, and holds what they carried."""

    who: int
    pack: Store


class Enemy(Struct, omit_defaults=True):
    kind: str
    remains: Remains | None = None
    revenant: bool = False
    """This is the Leader of an earlier run, whom the setup names."""


class Pack(Struct):
    """Holds enemies who move and fight as one."""

    members: list[Enemy]
    """The most eager come first. A pack is never empty."""
    lured_on: int = 0
    """This is the last day on which someone tried to lure it."""

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple([each.kind for each in self.members])


class Attacking(Struct, frozen=True):
    """Marks a pack that is part of an announced attack, and follows no noise by itself."""

    attack: int
    wave: int = 1
    waits: bool = False
    """It came by itself, and stays by its target while a horde that is due there marches."""


class Attack(Struct):
    night: int
    target: int
    waves: int = 1
    wave: int = 0
    """This many waves have reached the wall."""
    horde: bool = False
    room: int = 0
    """A horde can pick up this many more of the dead on its way."""
    hunts: bool = False
    """It is after the people, and follows them if there is no wall between."""
    lured_on: int = 0
    floodlit: bool = False


# One entity holds these, with the Clock and the Story.


class Town(Struct):
    layout: Layout
    blocked: tuple[Street, ...]
    noise: np.ndarray
    detours: tuple[Street, ...] = ()
    """People can get round these blocked streets, but cars and enemies cannot."""


class DayTally(Struct, frozen=True):
    held: int
    survivors: int
    food: int


class Group(Struct):
    stock: Store
    army_day: int
    leader: int | None = None
    radio: int | None = None
    """This much of the transmitter's repair is done. It is None until the Materials are paid."""
    days_gained: int = 0
    broadcast_on: int = 0
    pep_talk_on: int = 0
    roused: bool = False
    helped: int = 0
    next_settler: int = 0
    """No settler comes before this day."""
    project_offers: int = 0
    """This many offers of projects have been made."""
    strain: int = 0
    buildings_lost: int = 0
    calls_answered: int = 0
    days: list[DayTally] = field(default_factory=list)
    restores_weapons: bool = True
    """Worn weapons are restored at dawn."""
    hordes_foretold_on: int = 0
    """A run of rules version 1 was saved on this day. The hordes foretold by then keep their nights."""
    kinds_seen: list[str] = field(default_factory=list)
    """These kinds of enemy have been on the player's map."""


COMPONENTS: tuple[type, ...] = (
    Position,
    *(Clock, Town, Group, Story),
    *(Person, Skills, Body, Waiting, Member, Fate),
    *(SlowedInfection, HelpMarked),
    *(Infected, Hungry, InSurgery, Task, Posted, Tired),
    *(Building, Intel, Held, Car, Call),
    *(Pack, Attacking, Attack),
    Faction,
)
