"""Defines skill tests and their pools of dice. The same die is both thrown and counted for odds."""

from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from game.engine.dice import Die, Roll, chance_of_at_least, throw
from game.engine.streams import Stream
from game.frost.content.stats import Purpose, Skill

SIDES = 6
Grip: TypeAlias = tuple[str, ...]
"""A grip is the items that the survivor holds for a test."""


def _die(on: int) -> Die:
    return tuple(int(face >= on) for face in range(1, SIDES + 1))


@lru_cache(maxsize=4096)
def chance_of(successes: int, dice: int, on: int) -> float:
    """Returns the exact chance of that many successes or more."""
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
        """Returns the chance of falling short by this many successes or more."""
        return 1 - chance_of(self.need - successes + 1, self.dice, self.on)

    def throw(self, stream: Stream) -> int:
        """Throws one die, and returns its face."""
        return throw(_die(self.on), stream).face

    def successes(self, faces: tuple[int, ...]) -> int:
        return sum(face >= self.on for face in faces)


OWNER_TABLES = {"item": "items", "ally": "allies", "ability": "abilities"}


class Source(Struct, frozen=True):
    """Says where dice, warmth or a reroll come from. An item, ally, ability or skill has an id."""

    kind: Literal[
        "skill", "training", "sick", "item", "ally", "ability", "energy", "lead", "walls", "fire", "modifier",
        "helper",
    ]  # fmt: skip
    id: str = ""
    """A modifier's or a helper's id is its whole key, such as "omens.thaw"."""

    @property
    def owner(self) -> str:
        """Returns its key among the content's owners, if it is one of them."""
        return self.id if self.kind == "modifier" else f"{OWNER_TABLES.get(self.kind)}.{self.id}"


class Contribution(Struct, frozen=True):
    """Says how many dice, or how much warmth, one source gives."""

    source: Source
    amount: int


class SkillTest(Struct, frozen=True, omit_defaults=True):
    """Describes a test as it stands before the dice are thrown."""

    purpose: Purpose
    skill: Skill
    pool: Pool
    shares: tuple[Contribution, ...]
    """These add up to the pool, except that a pool never has fewer than one die."""
    hands: Grip
    enough: int = 0
    """If it is more than the difficulty, successes up to this many still improve the result."""

    @property
    def useful(self) -> int:
        """Returns the successes beyond which one more changes nothing."""
        return self.pool.dice if self.purpose == "knock" else max(self.pool.need, self.enough)

    def next_goal(self, successes: int) -> int | None:
        """Returns the successes at which the result would next change, if the game should offer that.

        A prize for successes beyond the difficulty is offered only when one more would win it.
        """
        if successes >= self.useful:
            return None
        if successes < self.pool.need:
            return successes + 1 if self.graded else self.pool.need
        counts_each = self.purpose in ("attack", "knock")
        return successes + 1 if counts_each or successes + 1 == self.useful else None

    @property
    def graded(self) -> bool:
        """Returns whether each success counts, even in a test that is failed."""
        return self.purpose in ("attack", "dodge", "horror", "despair", "cold", "fire", "knock", "craft")
