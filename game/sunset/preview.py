"""Describes what a command would cost and risk. A preview comes only from what the player knows."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from game.effects.triggers import TriggerPreview
from game.engine.commands import Plan
from game.sunset.content.stats import Resource
from game.sunset.rolls import Check, Contest


class Size(StrEnum):
    """Says how much of the enemy to take on."""

    DRAW_OUT = auto()
    ENGAGE = auto()
    STORM = auto()

    def of(self, count: int, at_least: int = 0) -> int:
        """Returns a third, two thirds or all of the count, rounded up."""
        return min(count, max(at_least, -(-count * _THIRDS[self] // 3)))


_THIRDS = {Size.DRAW_OUT: 1, Size.ENGAGE: 2, Size.STORM: 3}


@lru_cache(maxsize=256)
def distinct_sizes(count: int, at_least: int) -> dict[int, Size]:
    """Returns the sizes by how many each takes on. Of equals it keeps the last, which needs no scouting."""
    return {size.of(count, at_least): size for size in Size}


class ChanceRange(Struct, frozen=True, array_like=True):
    """Bounds a chance that the player can only estimate. The bounds are equal when it is known."""

    low: float
    high: float


class Sound(Struct, frozen=True, array_like=True):
    noise: int
    chance: float = 1.0


class Fighter(Struct, frozen=True, cache_hash=True):
    who: int
    role: Literal["melee", "firearm", "thrown"]
    weapon: str | None
    bonus: int


class FightOdds(Struct, frozen=True):
    line: tuple[Fighter, ...]
    enemies: tuple[str, ...]
    roll: Contest
    win: float
    death: float
    """This is the chance that the fight is lost, and someone dies or turns before the flight."""
    ammo: int


class BlindOdds(Struct, frozen=True):
    """Holds the best and the worst odds of a fight on a lot that nobody has scouted."""

    fewest: FightOdds
    most: FightOdds


class AmbushOdds(Struct, frozen=True):
    """Describes an ambush that may come, and the fight that it would be."""

    lot: int
    chance: float
    fight: FightOdds
    guessed: bool
    """Nobody has counted the enemies, so this is the worst that is usual there."""

    @property
    def defeat(self) -> float:
        return self.chance * (1 - self.fight.win)

    @property
    def death(self) -> float:
        return self.chance * self.fight.death


class TakeOdds(Struct, frozen=True):
    """Describes how taking a building would go, if nothing changes on the way."""

    fights: tuple[FightOdds, ...]
    guessed: bool
    short: float | None
    """If the enemies are a guess, this is the best chance in the fight at which the team would stop."""
    captures: bool
    """Someone can lead the capture."""
    lacks: Resource | None
    """The team is short of this resource, and will search the building for it."""
    turns: int


class Errand(Struct, frozen=True):
    """Describes one person's part in shoring up: a lure, or some work on the barricade."""

    who: int
    lot: int
    lures: bool
    legs: int
    goes: int
    roll: Check | None = None
    """Only a lure has a roll."""
    gain: tuple[int, int] = (0, 0)
    """This is the range of attackers kept away, or of barricade added by each go."""


class WorkOdds(Struct, frozen=True):
    """Describes a task that takes several rolls to finish."""

    done: int
    needed: int
    bonuses: tuple[int, ...]
    finish: float
    """This is the chance that these rolls finish it, if no ambush comes."""


class DefenceOdds(Struct, frozen=True):
    lot: int
    inside: tuple[int, ...]
    attackers: tuple[str, ...]
    """These enemies get past the traps and mounted guns."""
    size: Size | None
    """This is None if the defenders stay behind the barricade."""
    fight: FightOdds | None
    holds: float
    damage: float
    """The barricade takes this much damage on average."""
    overrun: float
    """This is the chance that the building falls with people inside, who then must fight."""
    overrun_fight: FightOdds | None
    """These are the odds of that fight, with the weapons as they are now."""
    outnumbered: bool = False
    """The defenders will push the attackers off, with no fight and no damage."""
    damage_range: tuple[int, int] = (0, 0)
    """The damage lies in this range, whichever way the fight goes."""
    to_push_off: int | None = None
    """This many in the front rank would outnumber the attackers. It is None if no number would."""
    front: int = 0
    """This many fit in the front rank."""

    @property
    def death(self) -> float:
        """Returns the chance that someone dies in either fight, before the flight."""
        caught = self.overrun * (self.overrun_fight.death if self.overrun_fight else 1)
        return caught + (self.fight.death if self.fight else 0)


class Preview(Plan, frozen=True, kw_only=True):
    who: tuple[int, ...] = ()
    ap: int = 0
    """Each of them spends this many action points."""
    cost: dict[Resource, int] = {}  # noqa: RUF012 - msgspec copies an empty default
    """This is the most that is spent. A good roll may spend less."""
    lot: int | None = None
    """The command takes effect on this lot, and makes its noise there."""
    purpose: str | None = None
    """This key of `ROLLS` says what its rolls are for."""
    sounds: tuple[Sound, ...] = ()
    ambush: ChanceRange | None = None
    gain: tuple[int, int] | None = None
    """This is the range of what it yields, such as percent searched, Health, barricade or kills."""
    stops: tuple[int, ...] = ()
    """Each action point of a journey ends on one of these lots."""
    fight: FightOdds | None = None
    blind: BlindOdds | None = None
    danger_after: int | None = None
    """The lot has this danger after a win, or after a lure that makes no more noise."""
    work: WorkOdds | None = None
    take: TakeOdds | None = None
    errands: tuple[Errand, ...] = ()
    defences: tuple[DefenceOdds, ...] = ()
    death: float | None = None
    """This is the chance that someone dies, where no single fight settles that."""
    triggers: tuple[TriggerPreview, ...] = ()
