"""The pool of d6. It is defined once, as dice that are both thrown and counted."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from game.engine.dice import Die, Roll, chance_of_at_least, throw
from game.engine.streams import Stream
from game.frost.content.stats import Purpose, Skill

SIDES = 6


def _die(on: int) -> Die:
    return tuple(int(face >= on) for face in range(1, SIDES + 1))


@lru_cache(maxsize=4096)
def chance_of(successes: int, dice: int, on: int) -> float:
    """The exact chance of that many successes or more."""
    return chance_of_at_least([_die(on)] * dice, successes)


class Pool(Roll, frozen=True):
    """Each die that shows `on` or more is a success. `need` of them pass."""

    dice: int
    on: int
    need: int

    def chance(self) -> float:
        return chance_of(self.need, self.dice, self.on)

    def chance_of_a_die(self) -> float:
        return chance_of(1, 1, self.on)

    def chance_of_exactly(self, successes: int) -> float:
        return chance_of(successes, self.dice, self.on) - chance_of(successes + 1, self.dice, self.on)

    def chance_to_miss(self, successes: int) -> float:
        """That it falls short by this many or more."""
        return 1 - chance_of(self.need - successes + 1, self.dice, self.on)

    def throw(self, stream: Stream) -> int:
        """The face of one die."""
        return throw(_die(self.on), stream).face

    def successes(self, faces: tuple[int, ...]) -> int:
        return sum(face >= self.on for face in faces)


class Source(Struct, frozen=True):
    """Where dice, warmth or a reroll come from. An item, ally, ability or skill has an id."""

    kind: Literal["skill", "training", "sick", "item", "ally", "ability", "energy", "lead", "walls", "fire"]
    id: str = ""


class Share(Struct, frozen=True):
    """One line of a sum."""

    source: Source
    amount: int


class Attempt(Struct, frozen=True):
    """A test, as it stands before the dice are thrown."""

    purpose: Purpose
    skill: Skill
    pool: Pool
    shares: tuple[Share, ...]
    """Its dice, by where they come from. A pool never has fewer than one."""
    hands: tuple[str, ...]

    @property
    def graded(self) -> bool:
        """Whether each success counts, even in a test that is failed."""
        return self.purpose in ("attack", "dodge", "horror", "despair", "cold", "fire", "knock", "craft")
