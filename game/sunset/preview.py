"""Describes what a command would cost and risk. A preview comes only from what the player knows."""

from typing import Literal

from msgspec import Struct

from game.effects.triggers import TriggerPreview
from game.engine.commands import Plan
from game.engine.dice import chance_of_any
from game.sunset.components import Cause
from game.sunset.content.stats import Resource
from game.sunset.rolls import Check, Contest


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
    bonded: int = 0
    """This much of the bonus comes from bonds with others in the fight."""


class PushOption(Struct, frozen=True, cache_hash=True):
    """Describes one way in which a fighter can add to a sum that is behind."""

    who: int
    kind: str
    """This is "fire", "throw", "break" or "grit", or else the content's own, such as "perks.x/id"."""
    adds: int
    weapon: str | None = None
    ammo: int = 0


class Reserve(Struct, frozen=True, cache_hash=True):
    """Holds all that a side could still pay once the dice have fallen."""

    options: tuple[PushOption, ...] = ()
    ammo: int = 0
    """This much is left for opening fire."""
    most: int = 0
    """The pushes can add this much between them."""


class FightOdds(Struct, frozen=True):
    line: tuple[Fighter, ...]
    enemies: tuple[str, ...]
    roll: Contest
    win: float
    """This is the chance to win clean, with no push."""
    win_pushed: float
    """This is the chance to win, if every push that is needed is made."""
    death: float
    """This is the chance that someone dies or turns of it, the flight included, given every push."""
    ammo: int
    reserve: Reserve


class RolledFight(Struct, frozen=True):
    """Holds a fight whose dice have fallen."""

    lot: int
    cause: Cause
    packs: tuple[int, ...]
    odds: FightOdds
    faces: tuple[int, ...]
    enemy_faces: tuple[int, ...]

    @property
    def totals(self) -> tuple[int, int]:
        """Returns the survivors' total and the enemy's, before any push."""
        roll = self.odds.roll
        return sum(self.faces) + sum(roll.us), sum(self.enemy_faces) + sum(roll.them)

    @property
    def gap(self) -> int:
        """Returns how far the survivors are behind."""
        ours, theirs = self.totals
        return max(0, theirs - ours)


class BlindOdds(Struct, frozen=True):
    """Bounds the odds of a fight on a lot whose dead have not been counted. The truth lies between."""

    fewest: FightOdds
    most: FightOdds


class AmbushOdds(Struct, frozen=True):
    """Describes an ambush that may come, and the fight that it would be."""

    lot: int
    chance: float
    fight: FightOdds
    guessed: bool
    """Nobody has counted the enemies, so the fight is no worse than this."""

    @property
    def defeat(self) -> float:
        return self.chance * (1 - self.fight.win_pushed)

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
    """This is an estimate: the dice of the work, an ambush or a night may add turns or save them."""
    lures: tuple[Check, ...] = ()
    """Each of these must pass, to split a pack that is too large. If one fails, the team stops."""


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
    pack: int | None = None
    """A lure is aimed at this pack."""


class WorkOdds(Struct, frozen=True):
    """Describes a task that takes several rolls to finish."""

    done: int
    needed: int
    bonuses: tuple[int, ...]
    finish: float
    """This is the chance that these rolls finish it, if no ambush comes."""


JobKind = Literal["fight", "shoot", "mend", "draw_off", "tend"]


class Job(Struct, frozen=True, cache_hash=True, omit_defaults=True, forbid_unknown_fields=True):
    """Says what one defender does in a wave. Whoever has no job waits behind the wall."""

    who: int
    kind: JobKind
    pack: int | None = None
    """They fight this pack, or shoot at it."""
    fires: bool = False
    """They fight with their gun, and not hand to hand."""


class PackOdds(Struct, frozen=True):
    """Describes how one pack at the wall is met. The shots come first, and then the fight."""

    pack: int
    enemies: tuple[str, ...]
    shooters: tuple[Fighter, ...]
    shot: tuple[int, int]
    """The shots kill this many, at the least and at the most."""
    fight: FightOdds | None
    """These are the odds against the whole pack, as if every shot missed."""
    win: float
    """This is the chance that none of it is left, with no push."""
    win_pushed: float
    death: float
    left: tuple[tuple[int, float], ...]
    """This gives each number that can be left to batter the wall, with its chance given every push."""


class Chore(Struct, frozen=True):
    """Describes a job that is no part of a fight: mending, drawing off or tending."""

    who: int
    kind: JobKind
    bonus: int
    gain: tuple[int, int]
    """This is the range of barricade added, or of attackers drawn off. Tending depends on the wave."""


class DefenceOdds(Struct, frozen=True):
    """Describes one wave at one wall."""

    attack: int
    lot: int
    wave: int
    waves: int
    inside: tuple[int, ...]
    jobs: tuple[Job, ...]
    packs: tuple[PackOdds, ...]
    chores: tuple[Chore, ...]
    holds: float
    """This is the chance that the wall stands after this wave, if every push that is needed is made."""
    damage: float
    """The wall takes this much damage on average."""
    damage_range: tuple[int, int]
    overrun_fight: FightOdds | None
    """If the wall falls, those inside must fight. This is an estimate, against those likely to be left."""
    ahead: tuple[FightOdds, ...] = ()
    """For each wave still to come, these are the odds if all who are inside fought it, as both are now."""
    coming: tuple[int, ...] = ()
    """So many of each wave still to come get past the traps and guns. `ahead` omits a wave of none."""

    @property
    def overrun(self) -> float:
        """Returns the chance that the building falls with people inside."""
        return 1 - self.holds if self.inside else 0

    @property
    def death(self) -> float:
        """Returns the chance that someone dies in a fight before the wall."""
        return chance_of_any([each.death for each in self.packs])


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
    """The lot has this danger after a clean win or a lure that works, with the noise that is certain."""
    danger_if_heard: int | None = None
    """It has this much if every noise that may be heard is."""
    packs: tuple[int, ...] = ()
    """It is aimed at these packs."""
    pushes: tuple[PushOption, ...] = ()
    work: WorkOdds | None = None
    take: TakeOdds | None = None
    errands: tuple[Errand, ...] = ()
    defences: tuple[DefenceOdds, ...] = ()
    death: float | None = None
    """This is the chance that someone dies, where no single fight settles that.

    A Take's is an estimate, for a team that goes through with it.
    """
    triggers: tuple[TriggerPreview, ...] = ()

    def odds(self) -> dict[str, object]:
        pushed = {"chance_pushed": self.fight.win_pushed} if self.fight and self.roll else {}
        return super().odds() | pushed
