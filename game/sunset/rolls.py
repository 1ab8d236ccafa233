"""Defines each kind of d10 roll once, as dice that are both thrown and counted."""

from collections.abc import Iterable
from functools import lru_cache

from game.engine.dice import Die, Roll, Throw, chance_of_at_least, die, throw
from game.engine.streams import Stream
from game.sunset.content.rules import Dice

SIDES = 10


class Check(Roll, frozen=True):
    """Rolls a d10 and adds the bonus. A total equal to the difficulty succeeds."""

    bonus: int
    difficulty: int

    def chance(self) -> float:
        return chance_of_at_least([die(SIDES, plus=self.bonus)], self.difficulty)

    def throw(self, stream: Stream) -> tuple[Throw, bool]:
        thrown = throw(die(SIDES, plus=self.bonus), stream)
        return thrown, thrown.worth >= self.difficulty


class Contest(Roll, frozen=True, tag="fight"):
    """Rolls a d10 for each bonus on each side. The higher sum wins, and a tie goes to the survivors."""

    us: tuple[int, ...]
    them: tuple[int, ...]

    def dice(self) -> list[Die]:
        ours = [die(SIDES, plus=bonus) for bonus in self.us]
        return ours + [die(SIDES, times=-1, plus=-bonus) for bonus in self.them]

    def chance(self) -> float:
        return self.chance_with(0)

    def chance_with(self, added: int) -> float:
        """Returns the chance to win, if this much can be added to our sum."""
        return chance_to_win(len(self.us), len(self.them), sum(self.us) - sum(self.them) + added)

    def throw(self, stream: Stream) -> tuple[tuple[int, ...], tuple[int, ...], bool]:
        """Returns the survivors' faces, the enemy's faces, and whether the survivors won."""
        throws = [throw(faces, stream) for faces in self.dice()]
        faces = tuple(thrown.face for thrown in throws)
        return (faces[: len(self.us)], faces[len(self.us) :], sum(thrown.worth for thrown in throws) >= 0)


@lru_cache(maxsize=4096)
def chance_to_win(ours: int, theirs: int, lead: int) -> float:
    """Returns the chance to win a contest with so many dice a side, when our bonuses lead by `lead`."""
    return chance_of_at_least(Contest((0,) * ours, (0,) * theirs).dice(), -lead)


def effort_die(bonus: int) -> Die:
    """Returns the die of a roll whose total counts towards a task or an amount. It is never below 1."""
    return die(SIDES, plus=bonus, at_least=1)


def chance_to_finish(bonuses: Iterable[int], left: int) -> float:
    return chance_of_at_least(map(effort_die, bonuses), left)


def die_of(dice: Dice) -> Die:
    return die(dice.sides, times=dice.times, plus=dice.plus)


def percent_of(count: int, percent: int) -> int:
    """Returns that percentage of a count, rounded up."""
    return -(-count * percent // 100)
