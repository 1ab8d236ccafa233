"""The state of a game of The Long Frost."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from game.city.clock import Clock
from game.city.streets import Layout, Street
from game.content.text import Gender
from game.effects.director import Story
from game.frost.content.definitions import Fate
from game.frost.content.stats import Reserve, Skill, Status
from game.frost.content.story import Ending

Reason = Literal[
    "cold", "ice", "hunger", "blow", "horror", "despair", "hardship", "grief", "reroll", "move", "rest",
    "sleep", "heal", "effect",
]  # fmt: skip
"""Why a reserve changed. `effect` is a scene, an item or an ability."""


class DayRecord(Struct, frozen=True):
    """How a day ended."""

    day: int
    health: int
    sanity: int
    energy: int
    cold: int
    warmth: int
    food: int
    allies: int


@dataclass(slots=True)
class Town:
    layout: Layout
    blocked: list[Street]
    sites: dict[str, int]
    colder_on: list[int]
    blizzards: list[int]


@dataclass(slots=True)
class Sector:
    lot: int
    kind: str
    name: str
    district: str
    walls: int
    searches: int = 0
    """How many have been made, not counting those of caches."""
    caches: int = 0
    """Searches that a scene has added."""
    caches_opened: int = 0
    fire: int = 0
    """The warmth that it gives."""
    household: bool = False
    """Somebody lives here, and you have not knocked yet."""
    welcome: bool = False
    """They have taken you in, until dawn."""
    visited: bool = False
    ground: list[str] = field(default_factory=list)
    """Heavy items that were left here."""


@dataclass(slots=True)
class Person:
    """The survivor, or an ally who is with them or once was."""

    name: str
    gender: Gender
    face: int
    now: dict[Reserve, int]
    most: dict[Reserve, int]
    ally: str | None = None
    typed: bool = False
    joined: int = 1
    fed: bool = True
    marks: list[str] = field(default_factory=list)
    fate: Fate | None = None
    until: int | None = None
    """The day of that fate."""


@dataclass(slots=True)
class Survivor:
    """What only the player's own character has."""

    lot: int
    skills: dict[Skill, int]
    backstory: str | None = None
    abilities: list[str] = field(default_factory=list)
    insights: int = 0
    """Abilities earned and not yet chosen."""
    trained: list[Skill] = field(default_factory=list)
    sick: list[Skill] = field(default_factory=list)
    statuses: list[Status] = field(default_factory=list)
    goods: dict[str, int] = field(default_factory=dict)
    work: dict[str, int] = field(default_factory=dict)
    """By recipe: the successes of failed tries."""
    came_from: int | None = None
    successes: int = 0
    """Of the last test, for the step that follows it."""
    missing: int = 0


@dataclass(slots=True)
class Allowance:
    """What is left of the turn, and what has been done that cannot be done again yet."""

    actions: int = 0
    moves: int = 0
    bought: int = 0
    """The moves that Energy has paid for."""
    owed: int = 0
    """The next turn's free moves that fleeing has used."""
    acted: bool = False
    this_turn: list[str] = field(default_factory=list)
    today: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Progress:
    chapters: dict[str, int]
    fitted: list[str] = field(default_factory=list)
    kills: int = 0
    days: list[DayRecord] = field(default_factory=list)
    ending: Ending | None = None


@dataclass(slots=True)
class Foe:
    kind: str
    lot: int
    health: int
    faced: bool = False
    """Its horror is tested only once."""
    spoken_to: bool = False
    shaken_off: int = 0
    """For this many more turns it does not hunt you, since you fled."""


@dataclass(slots=True)
class Stranger:
    """An ally who has not been won over yet."""

    ally: str
    lot: int
    known: bool = False


@dataclass(slots=True)
class Stall:
    trader: str
    lot: int
    stock: dict[str, int]


COMPONENTS = (Clock, Town, Story, Sector, Person, Survivor, Allowance, Progress, Foe, Stranger, Stall)
