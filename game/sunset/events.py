"""Defines the events that several rules emit. An event of a single action is in that action's file.

`who` is a person's id. `change` is signed, and is what really changed.
"""

from typing import Literal

from msgspec import Struct

from game.city.clock import Phase
from game.engine.commands import Event, Revenant
from game.sunset.components import Cause, Fate
from game.sunset.content.rules import Harm
from game.sunset.content.stats import Resource, Skill
from game.sunset.preview import Fighter, PushOption

HarmTable = Literal["melee", "covered_shooter", "lone_shooter", "unaided_flight"]
Travel = Literal["walk", "drive", "flee", "post"]
WillReason = Literal[
    "death",
    "defeat",
    "building",
    "outside",
    "hunger",
    "quarrel",
    "capture",
    "pep_talk",
    "sedative",
    "scene",
    "grit",
    "victory",
    "tended",
]


class RolledDie(Struct, frozen=True):
    """Records one survivor's d10."""

    who: int
    face: int
    bonus: int


# Time


class TurnBegan(Event, frozen=True):
    day: int
    phase: Phase


class NightFell(Event, frozen=True):
    day: int


class DawnCame(Event, frozen=True):
    day: int


class OrderStopped(Event, frozen=True):
    who: tuple[int, ...]
    task: str
    reason: str | None = None
    """This is a `RefusalReason`, or None when new danger stopped the order."""
    facts: dict[str, int | str] = {}  # noqa: RUF012 - msgspec copies an empty default


class OrderDone(Event, frozen=True):
    """A building is taken or, with nobody to capture it, cleared."""

    who: tuple[int, ...]
    lot: int
    taken: bool


class GameEnded(Event, frozen=True):
    outcome: str
    why: str


# Rolls


class Checked(Event, frozen=True):
    purpose: str
    die: RolledDie
    difficulty: int
    passed: bool
    spare: bool = False
    """Nobody ordered it: it filled spare time."""


class Worked(Event, frozen=True):
    task: Literal["capture", "rescue", "cure", "radio"]
    lot: int
    dice: tuple[RolledDie, ...]
    done: int
    needed: int
    medicine: int = 0
    """An operation's first work spent this much."""


class WorkSetBack(Event, frozen=True):
    lot: int
    done: int


# Getting about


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


# Combat


class Ambushed(Event, frozen=True):
    lot: int
    enemies: tuple[str, ...]


class FellBehind(Event, frozen=True):
    """The dice of a fight went against the survivors, by no more than they can make up."""

    lot: int
    gap: int


class Fought(Event, frozen=True):
    lot: int
    cause: Cause
    line: tuple[Fighter, ...]
    faces: tuple[int, ...]
    enemies: tuple[str, ...]
    enemy_bonuses: tuple[int, ...]
    enemy_faces: tuple[int, ...]
    chance: float
    """This was the chance to win clean."""
    won: bool
    asked: bool = False
    """They were behind, and could push."""
    pushes: tuple[PushOption, ...] = ()

    @property
    def totals(self) -> tuple[int, int]:
        """Returns the survivors' total and the enemy's, before any push."""
        ours = sum(self.faces) + sum(each.bonus for each in self.line)
        return ours, sum(self.enemy_faces) + sum(self.enemy_bonuses)


class HarmRolled(Event, frozen=True):
    who: int
    table: HarmTable
    face: int
    harm: Harm


class Carried(Event, frozen=True):
    who: tuple[int, ...]


class RevenantSeen(Event, frozen=True):
    """The Leader of an earlier run is among the dead."""

    who: Revenant
    lot: int


class RevenantLaidToRest(Event, frozen=True):
    who: Revenant


class LaidToRest(Event, frozen=True):
    """A survivor who had turned was put down."""

    who: int


# People


class HealthChanged(Event, frozen=True):
    who: int
    change: int
    health: int
    cause: Cause | None = None


class InfectionChanged(Event, frozen=True):
    who: int
    change: int
    infection: int


class WillChanged(Event, frozen=True):
    changes: dict[int, int]
    why: WillReason


class ActionPointsChanged(Event, frozen=True):
    who: int
    change: int


class NervesFailed(Event, frozen=True):
    who: int
    act: Literal["quarrel", "brood", "freeze", "flee", "scream", "waste"]


Arrival = Literal["start", "found", "came", "settled"]


class Joined(Event, frozen=True):
    reveals = True
    who: int
    lot: int
    how: Arrival


class Departed(Event, frozen=True):
    who: int
    fate: Fate


class LeaderNamed(Event, frozen=True):
    who: int


class PromotionEarned(Event, frozen=True):
    who: int
    skill: Skill


class PerkGained(Event, frozen=True):
    reveals = True
    who: int
    perk: str


class ExperienceGained(Event, frozen=True):
    """A scene or an item gave experience. What a roll teaches is not reported."""

    reveals = True
    who: int
    skill: Skill
    amount: int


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


class ArmyDayChanged(Event, frozen=True):
    change: int
    day: int


# The night


class AttackAnnounced(Event, frozen=True):
    lot: int
    count: int
    night: int
    horde: bool
    waves: int = 1
    hunts: bool = False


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


class AttackRepelled(Event, frozen=True):
    lot: int
    outnumbered: bool = False
    """Only a log of rules version 1 has this."""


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


class Treated(Event, frozen=True):
    die: RolledDie
    patient: int
    medicine: int


class BarricadeFell(Event, frozen=True):
    lot: int


class Ate(Event, frozen=True):
    food: int
    hungry: tuple[int, ...]


# Scenes


class SceneBegan(Event, frozen=True):
    scene: str
    cast: dict[str, int]
    lot: int


class Triggered(Event, frozen=True):
    """A trigger fired."""

    reveals = True
    owner: str
    lot: int
    who: int | None = None
    after: str = ""
    """This event set it off."""
    effects: int = 0
    """This many of the events that follow are its effects."""


class EnemiesChanged(Event, frozen=True):
    reveals = True
    lot: int
    enemy: str
    into: str
    count: int
