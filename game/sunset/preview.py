"""What a command would cost and risk. It is worked out from what the player knows, and nothing else."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from game.engine.commands import Plan
from game.sunset.content.stats import Resource
from game.sunset.rolls import Check, Contest


class Size(StrEnum):
    """How much of the enemy to take on."""

    DRAW_OUT = auto()
    ENGAGE = auto()
    STORM = auto()

    def of(self, count: int, at_least: int = 0) -> int:
        """A third, two thirds or all, rounded up."""
        return min(count, max(at_least, -(-count * _THIRDS[self] // 3)))


_THIRDS = {Size.DRAW_OUT: 1, Size.ENGAGE: 2, Size.STORM: 3}


@lru_cache(maxsize=256)
def distinct_sizes(count: int, at_least: int) -> dict[int, Size]:
    """By how many each takes on. Of equal ones the last is kept, since drawing out needs scouting."""
    return {size.of(count, at_least): size for size in Size}


class ChanceRange(Struct, frozen=True, array_like=True):
    """A chance that the player can only estimate. The two are equal when it is known."""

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
    """That it is lost, and someone dies or turns before the flight."""
    ammo: int


class BlindOdds(Struct, frozen=True):
    """A fight on a lot that nobody has scouted: the best and the worst that its range suggests."""

    fewest: FightOdds
    most: FightOdds


class AmbushOdds(Struct, frozen=True):
    """An ambush that may come, and the fight that it would be."""

    lot: int
    chance: float
    fight: FightOdds
    guessed: bool
    """Nobody has counted the dead, so this is the worst that is usual there."""

    @property
    def defeat(self) -> float:
        return self.chance * (1 - self.fight.win)

    @property
    def death(self) -> float:
        return self.chance * self.fight.death


class TakeOdds(Struct, frozen=True):
    """How taking a building would go, if nothing changes on the way."""

    fights: tuple[FightOdds, ...]
    guessed: bool
    short: float | None
    """On a guess: the best chance in the fight at which they would stop."""
    captures: bool
    """Someone can lead the capture."""
    lacks: Resource | None
    """What it cannot be paid in. They search the building for it."""
    turns: int


class Errand(Struct, frozen=True):
    """Someone's part in shoring up: a lure, or else some goes at the barricade."""

    who: int
    lot: int
    lures: bool
    legs: int
    goes: int
    roll: Check | None = None
    """A lure's."""
    gain: tuple[int, int] = (0, 0)
    """The least and the most: attackers kept away, or barricade added by each go."""


class WorkOdds(Struct, frozen=True):
    """A compound task."""

    done: int
    needed: int
    bonuses: tuple[int, ...]
    finish: float
    """The chance that these rolls end it, if nothing breaks in."""


class DefenceOdds(Struct, frozen=True):
    lot: int
    inside: tuple[int, ...]
    attackers: tuple[str, ...]
    """Those who get past the traps and mounted guns."""
    size: Size | None
    """None for staying behind the barricade."""
    fight: FightOdds | None
    holds: float
    damage: float
    """To the barricade, on average."""
    overrun: float
    """The chance that it falls with people inside, who then must fight."""
    overrun_fight: FightOdds | None
    """That fight, with the weapons as they are now."""
    outnumbered: bool = False
    """The defenders will push the attackers off, with no fight and no damage."""
    damage_range: tuple[int, int] = (0, 0)
    """The least and the most, whichever way the fight goes."""
    to_push_off: int | None = None
    """How many in the front rank would outnumber the attackers. None if no number would."""
    front: int = 0
    """How many fit in the front rank."""

    @property
    def death(self) -> float:
        """That someone dies in one fight or the other, before the flight."""
        caught = self.overrun * (self.overrun_fight.death if self.overrun_fight else 1)
        return caught + (self.fight.death if self.fight else 0)


class Preview(Plan, frozen=True, kw_only=True):
    who: tuple[int, ...] = ()
    ap: int = 0
    """For each of them."""
    cost: dict[Resource, int] = {}  # noqa: RUF012 - msgspec copies an empty default
    """At most: a good roll may spend less."""
    lot: int | None = None
    """Where it takes effect, and where its noise is made."""
    purpose: str | None = None
    """What its rolls are for: a key of `ROLLS`."""
    sounds: tuple[Sound, ...] = ()
    ambush: ChanceRange | None = None
    gain: tuple[int, int] | None = None
    """The least and the most of what it yields: percent searched, Health, Will, barricade, kills..."""
    stops: tuple[int, ...] = ()
    """Of a journey: where each action point ends."""
    fight: FightOdds | None = None
    blind: BlindOdds | None = None
    danger_after: int | None = None
    """On the lot, after a win or a lure that makes no more noise."""
    work: WorkOdds | None = None
    take: TakeOdds | None = None
    errands: tuple[Errand, ...] = ()
    defences: tuple[DefenceOdds, ...] = ()
    death: float | None = None
    """The chance that someone dies of it, where no one fight settles that."""
