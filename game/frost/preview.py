"""Defines the preview, which says what a command would cost and risk.

It is worked out from what the player knows, and nothing else. Every chance is before rerolls, except a
reroll's own.
"""

from msgspec import Struct

from game.effects.triggers import TriggerPreview
from game.engine.commands import Plan
from game.frost.content.stats import RerollReach
from game.frost.rolls import Contribution, Grip, SkillTest


class Exposure(Struct, frozen=True):
    """Compares the cold with the survivor's warmth, in one sector, by day or by night."""

    night: bool
    cold: int
    warmth: int
    shares: tuple[Contribution, ...]
    """These add up to the warmth."""
    test: SkillTest | None
    """There is no test when the survivor is warm enough."""
    harm: float
    """This is the chance of losing Health. Allies who are not hardy then lose 1."""
    sick: float
    death: float

    @property
    def short(self) -> int:
        return max(0, self.cold - self.warmth)


class RoundOdds(Struct, frozen=True):
    """Holds the odds of one round: the survivor's test, and the enemy's blow if the fight goes on."""

    ends: float
    """This is the chance that the enemy dies, runs, is outrun or is talked down."""
    dodge: SkillTest
    hurt: float
    death: float
    """This chance supposes that no ally takes the blow."""


class RerollOdds(Struct, frozen=True):
    reach: RerollReach
    passes: float
    """This is the chance that the test is passed after the reroll."""
    better: float
    """This is the chance of more successes than now."""
    worse: float
    spent: bool
    """If the item is used up, it is in `cost` too."""
    ally_energy: int
    exhausts: bool
    """It is true if the reroll takes the survivor's last Energy."""
    times: int
    """The source could be paid for this many times in this test."""


class Preview(Plan, frozen=True, kw_only=True):
    actions: int = 0
    cost: dict[str, int] = {}  # noqa: RUF012 - msgspec copies an empty default
    """This holds resources, items and reserves. A recipe's are spent only if the test is passed."""
    gain: dict[str, int] = {}  # noqa: RUF012
    """These are gained if the command goes well."""
    test: SkillTest | None = None
    """Its pool is the plan's `roll`."""
    grips: tuple[Grip, ...] = ()
    """These are the choices of `hands` that matter to the test, best first."""
    finds: int = 0
    """A passed search turns up this many things."""
    exposure: Exposure | None = None
    """Resting, ending the turn and sleeping are tested against it.

    For a move it supposes that the turn then ends, and for a fire or a knock also that the test is passed.
    """
    hungry: tuple[int, ...] = ()
    """These people will go without Food, if the command is to sleep."""
    despair: SkillTest | None = None
    """This test will end the night, if the command is to sleep and nothing changes."""
    madness: float = 0.0
    """This is the chance that despair takes the last Sanity, if the cold has done its worst."""
    foes: tuple[str, ...] = ()
    """These enemies can be seen where a move or a flight leads."""
    round: RoundOdds | None = None
    reroll: RerollOdds | None = None
    injury: str | None = None
    """Accepting the dice, or taking the blow, leaves this injury."""
    price: int = 0
    """The trader wants this much for a swap."""
    death: float = 0.0
    """This is the chance that this very command kills the survivor, by cold, hunger, ice or a blow."""
    triggers: tuple[TriggerPreview, ...] = ()
    """These will fire if the command does what it is meant to."""
