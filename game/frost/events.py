"""What can happen in The Long Frost. `who` is a person's id; `change` is signed, and is what really changed.

An event tells only what no other does: a meal, a purchase or a find is followed by its own `GoodsChanged`.
"""

from typing import Literal

from game.city.clock import Phase
from game.engine.commands import Event
from game.frost.content.definitions import Fate
from game.frost.content.stats import Reserve, Skill, Status
from game.frost.content.story import Ending
from game.frost.rolls import Attempt

Reason = Literal[
    "cold", "ice", "hunger", "blow", "horror", "despair", "hardship", "grief", "reroll", "move", "rest",
    "sleep", "heal", "effect",
]  # fmt: skip
"""A reason says why a reserve changed. `effect` is a scene, an item or an ability."""
Channel = Literal["found", "gift", "loot", "spent", "eaten", "crafted", "traded", "effect"]
"""How goods came or went. `effect` is a scene, an item, an ability or a thief."""


class TurnBegan(Event, frozen=True):
    day: int
    phase: Phase


class NightFell(Event, frozen=True):
    day: int


class Slept(Event, frozen=True):
    warm: bool


class DawnCame(Event, frozen=True):
    day: int
    cold: int
    colder: bool
    blizzard: bool


class WeatherTurned(Event, frozen=True):
    """Tomorrow's, by a scene."""

    blizzard: bool


class GameEnded(Event, frozen=True):
    outcome: str
    ending: Ending


# Dice


class DiceRolled(Event, frozen=True):
    test: Attempt
    faces: tuple[int, ...]


class DiceSettled(Event, frozen=True):
    """Every test ends with one."""

    test: Attempt
    faces: tuple[int, ...]
    successes: int
    passed: bool
    rerolls: int


# Body and mind


class ReserveChanged(Event, frozen=True):
    who: int
    reserve: Reserve
    change: int
    now: int
    reason: Reason


class StatusGained(Event, frozen=True):
    status: Status
    skill: Skill | None = None
    """For Sick."""


class StatusEnded(Event, frozen=True):
    status: Status
    instead_of: Status | None = None
    """What it ended in place of."""


class SkillTrained(Event, frozen=True):
    skill: Skill


class TrainingLost(Event, frozen=True):
    skill: Skill


class AbilityGained(Event, frozen=True):
    ability: str


class ColdBit(Event, frozen=True):
    """The cold exceeds your warmth, and a test follows."""

    cold: int
    warmth: int


class DespairCame(Event, frozen=True):
    """A test follows."""


# Goods


class GoodsChanged(Event, frozen=True):
    changes: dict[str, int]
    channel: Channel


class LoadLeft(Event, frozen=True):
    """A heavy item lies in the sector: you put it down, or already had one."""

    item: str
    lot: int


class PartFitted(Event, frozen=True):
    item: str
    lot: int


# The city


class Moved(Event, frozen=True):
    reveals = True
    origin: int
    to: int
    how: Literal["walk", "ice", "flee"]


class FireLit(Event, frozen=True):
    lot: int
    warmth: int


class FireDoused(Event, frozen=True):
    """Before its time. Every fire is out by dawn."""

    lot: int


class WallsChanged(Event, frozen=True):
    lot: int
    change: int


class CacheMarked(Event, frozen=True):
    reveals = True
    lot: int


# Allies


class StrangerSeen(Event, frozen=True):
    reveals = True
    lot: int


class AllyJoined(Event, frozen=True):
    who: int


class AllyLost(Event, frozen=True):
    who: int
    fate: Fate
    """`died`, `mad` or `parted`."""


# Enemies


class FightBegan(Event, frozen=True):
    reveals = True
    enemy: str
    lot: int


class BlowFell(Event, frozen=True):
    """The enemy's attack. With no damage, you dodged."""

    enemy: str
    who: int
    damage: int


class FightEnded(Event, frozen=True):
    enemy: str
    how: Literal["killed", "routed", "fled", "talked", "paid"]


class EnemiesScattered(Event, frozen=True):
    reveals = True
    count: int


# Scenes and stories


class SceneBegan(Event, frozen=True):
    reveals = True
    scene: str
    cast: dict[str, int]
    lot: int


class SceneEnded(Event, frozen=True):
    """Its effects follow."""

    reveals = True
    scene: str
    cast: dict[str, int]
    lot: int
    choice: str
    passed: bool


class ChapterEnded(Event, frozen=True):
    story: str
    chapter: int
    """From 0."""
    last: bool
