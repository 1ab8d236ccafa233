"""Defines the events that several rules emit. An event that only one action emits is in that action's file.

`who` is a person's id, and `change` is the signed amount that really changed. No event repeats another: a
meal, a purchase or a find is followed by its own `GoodsChanged`.
"""

from typing import Literal

from game.city.clock import Phase
from game.engine.commands import Event
from game.frost.content.definitions import Fate
from game.frost.content.stats import Reserve, Skill, Status
from game.frost.content.story import Ending, Win
from game.frost.rolls import SkillTest

ChangeReason = Literal[
    "cold", "ice", "hunger", "blow", "horror", "despair", "hardship", "grief", "reroll", "move", "rest",
    "sleep", "heal", "effect",
]  # fmt: skip
"""A reason says why a reserve changed. `effect` is a scene, an item or an ability."""
GoodsChannel = Literal["found", "gift", "loot", "spent", "eaten", "crafted", "traded", "effect"]
"""A channel says how goods came or went. `effect` is a scene, an item, an ability or a thief."""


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
    """A scene has changed tomorrow's weather."""

    blizzard: bool


class GameEnded(Event, frozen=True):
    outcome: str
    ending: Ending


# Dice


class DiceRolled(Event, frozen=True):
    test: SkillTest
    faces: tuple[int, ...]


class DiceSettled(Event, frozen=True):
    """A test has ended, and no more of its dice can be rerolled."""

    reveals = True
    test: SkillTest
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
    reason: ChangeReason


class StatusGained(Event, frozen=True):
    status: Status
    skill: Skill | None = None
    """Only Sick has a skill."""


class StatusEnded(Event, frozen=True):
    status: Status
    instead_of: Status | None = None
    """This status would have begun, and cancelled the other in its place."""


class SkillTrained(Event, frozen=True):
    skill: Skill


class TrainingLost(Event, frozen=True):
    skill: Skill


class AbilityGained(Event, frozen=True):
    ability: str


class ColdBit(Event, frozen=True):
    """The cold exceeds the survivor's warmth, and a test follows."""

    cold: int
    warmth: int


class DespairCame(Event, frozen=True):
    """The night ends in despair, and a test follows."""


class DespairEnded(Event, frozen=True):
    missing: int
    """The test lacked this many successes."""


class DespairKeptOff(Event, frozen=True):
    """A night that would have ended in despair was spent with a household."""


class Injured(Event, frozen=True):
    injury: str


class InjuryMended(Event, frozen=True):
    injury: str


# Goods


class WornOut(Event, frozen=True):
    item: str


class GoodsChanged(Event, frozen=True):
    changes: dict[str, int]
    channel: GoodsChannel


class LoadLeft(Event, frozen=True):
    """A heavy item now lies in the sector: the survivor put it down, or had one already."""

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
    """An effect has put a fire out. Fires that go out at dawn have no event."""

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
    """It is `died`, `mad` or `parted`."""


# Enemies


class FightBegan(Event, frozen=True):
    reveals = True
    enemy: str
    lot: int


class BlowFell(Event, frozen=True):
    """The enemy has attacked. With no damage, the survivor dodged."""

    enemy: str
    who: int
    damage: int


class FightEnded(Event, frozen=True):
    enemy: str
    how: Literal["killed", "routed", "fled", "talked", "paid", "outwitted"]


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
    """A choice has been made in a scene, and its effects follow."""

    reveals = True
    scene: str
    cast: dict[str, int]
    lot: int
    choice: str
    passed: bool


class LastNightBegan(Event, frozen=True):
    tests: int
    helpers: tuple[str, ...]


class UpkeepDue(Event, frozen=True):
    """A dawn has come for something that a story has you keeping alive."""

    story: str
    chapter: int
    dawns_left: int | None
    """It is None if this dawn could not be paid for, and the story has gone back a chapter."""


class WayClosed(Event, frozen=True):
    way: Win


class ChapterEnded(Event, frozen=True):
    story: str
    chapter: int
    """Chapters count from 0."""
    last: bool
