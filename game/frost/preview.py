"""What a command would cost and risk. It is worked out from what the player knows, and nothing else.

Every chance is before rerolls, except a reroll's own.
"""

from msgspec import Struct

from game.engine.commands import Plan
from game.frost.content.stats import Reach
from game.frost.rolls import Attempt, Share


class Exposure(Struct, frozen=True):
    """The cold against your warmth, in one sector at one hour."""

    night: bool
    cold: int
    warmth: int
    shares: tuple[Share, ...]
    """The warmth, by where it comes from."""
    test: Attempt | None
    """None when you are warm enough."""
    harm: float
    """The chance of losing Health. Allies who are not hardy then lose 1."""
    sick: float
    death: float

    @property
    def short(self) -> int:
        return max(0, self.cold - self.warmth)


class RoundOdds(Struct, frozen=True):
    """One round of a fight: your test, and then the enemy's blow unless that has ended it."""

    ends: float
    """That the enemy dies, runs, is outrun or is talked down."""
    dodge: Attempt
    hurt: float
    death: float
    """If no ally takes the blow."""


class RerollOdds(Struct, frozen=True):
    reach: Reach
    passes: float
    """That the test stands passed after this reroll."""
    better: float
    """That it has more successes than now."""
    worse: float
    spent: bool
    """Whether the item is used up. It is in `cost` too."""
    ally_energy: int
    exhausts: bool
    """Whether it takes your last Energy."""
    times: int
    """How often this source could be paid for in this test."""


class Preview(Plan, frozen=True, kw_only=True):
    actions: int = 0
    cost: dict[str, int] = {}  # noqa: RUF012 - msgspec copies an empty default
    """Resources, items and reserves. A recipe's are spent only if the test is passed."""
    gain: dict[str, int] = {}  # noqa: RUF012
    """The same, if it goes well."""
    test: Attempt | None = None
    """`roll` is its pool."""
    grips: tuple[tuple[str, ...], ...] = ()
    """Each way to fill your hands that matters to the test, best first. Give one as the command's `hands`."""
    finds: int = 0
    """How many things a passed search turns up."""
    exposure: Exposure | None = None
    """Resting, ending the turn and sleeping face it. For a move: if the turn then ended. For a fire
    or a knock: the same, if its test is passed."""
    hungry: tuple[int, ...] = ()
    """Of sleeping: who will go without Food."""
    despair: Attempt | None = None
    """Of sleeping: the test that ends the night, as you are now."""
    madness: float = 0.0
    """The chance that it takes your last Sanity, if the cold has done its worst."""
    foes: tuple[str, ...] = ()
    """Of a move or a flight: the enemies seen where it leads."""
    round: RoundOdds | None = None
    reroll: RerollOdds | None = None
    price: int = 0
    """Of a swap: what the trader wants for it."""
    death: float = 0.0
    """The chance that this very command kills you, by cold, hunger, ice or a blow."""
