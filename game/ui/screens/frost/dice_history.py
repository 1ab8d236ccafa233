"""Collects the tests of a run: their odds, how they first fell, and what rerolls made of them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.city.clock import Clock
from game.engine.journal import LogEntry
from game.frost.actions.reroll import DiceRerolled
from game.frost.events import DiceRolled, DiceSettled
from game.frost.rolls import SIDES
from game.ui.narration.frost import FrostNarrator, dice
from game.ui.narration.frost.topics import topic_of
from game.ui.narration.narrator import Topic
from game.ui.narration.number_format import chance
from game.ui.screens.common.luck import Luck, PastRoll
from game.ui.screens.common.luck_page import LuckPage, RiskyRoll
from game.ui.spans import Line
from game.ui.widgets.table import Row

RISKS_SHOWN = 6


class PastTest(Struct, frozen=True):
    day: int
    first: DiceRolled
    last: DiceSettled

    @property
    def past_roll(self) -> PastRoll:
        """Returns the odds and the result of the first throw."""
        pool = self.first.test.pool
        return PastRoll(pool.chance(), pool.successes(self.first.faces) >= pool.need)


def _tests(log: Sequence[LogEntry]) -> Iterator[PastTest]:
    """Yields each settled test. A game may end with a test that was never settled."""
    first = None
    for entry in log:
        if isinstance(entry.event, DiceRolled):
            first = entry.event
        elif first and isinstance(entry.event, DiceSettled):
            yield PastTest(Clock(entry.turn).day, first, entry.event)


def _passed_at_once(test: PastTest) -> bool:
    pool = test.first.test.pool
    return pool.successes(test.first.faces) >= pool.need


class DiceHistory:
    def __init__(self, words: FrostNarrator, log: Sequence[LogEntry]) -> None:
        self.words = words
        self.tests = list(_tests(log))
        self._pass_or_fail = [test for test in self.tests if test.last.test.purpose != "attack"]
        """An attack that falls short may still have wounded, so it is no failure to list."""
        self.rerolls = [each.event for each in log if isinstance(each.event, DiceRerolled)]

    def luck(self) -> list[tuple[str, Luck]]:
        """Returns the luck of the first throws, for each kind of test that was made at all."""
        tr = self.words.tr
        cold, fights = tr("First throws against the cold"), tr("First throws in fights")
        other = tr("Other first throws")
        kinds: dict[str, list[PastRoll]] = {cold: [], fights: [], other: []}
        for test in self.tests:
            fought = topic_of(test.first) is Topic.FIGHTS
            kinds[cold if test.first.test.purpose == "cold" else fights if fought else other].append(
                test.past_roll
            )
        return [(name, Luck.of(past_rolls)) for name, past_rolls in kinds.items() if past_rolls]

    def saved(self) -> tuple[int, int]:
        """Returns how many tests rerolls saved, and on how many they were tried."""
        tried = [test.last for test in self.tests if test.last.rerolls and not _passed_at_once(test)]
        return sum(each.passed for each in tried), len(tried)

    def faces(self) -> dict[int, int]:
        seen = Counter(face for test in self.tests for face in test.first.faces)
        seen.update(each.faces[place] for each in self.rerolls for place in each.dice)
        return {face: seen[face] for face in range(1, SIDES + 1)}

    def riskiest(self, count: int) -> list[PastTest]:
        return sorted(self._pass_or_fail, key=lambda test: test.past_roll.chance)[:count]

    def longest_odds(self, count: int) -> list[RiskyRoll]:
        return [self._risk(test) for test in self.riskiest(count)]

    def page(self) -> LuckPage:
        tr, riskiest = self.words.tr, self.riskiest(RISKS_SHOWN)
        failed = [test for test in self._pass_or_fail if not test.last.passed and test not in riskiest]
        failed.sort(key=lambda test: -test.past_roll.chance)
        risks = {
            tr("The longest odds"): self.longest_odds(RISKS_SHOWN),
            tr("The cruellest failures"): [self._risk(test) for test in failed[:RISKS_SHOWN]],
        }
        return LuckPage(self.luck(), tr("Your d6, face by face"), self.faces(), risks)

    def _risk(self, past: PastTest) -> RiskyRoll:
        words, test, odds = self.words, past.last.test, past.past_roll.chance
        purpose, result, faces = (
            words.purpose(test.purpose),
            self._result(past.last),
            dice.faces(past.last.faces, test.pool.on),
        )
        sentence = words.say(
            "Day {day}, {purpose}: {chance}; {result}.",
            day=past.day,
            purpose=purpose,
            chance=chance(odds),
            result=result,
        )
        columns: Row = [purpose, words.say("need {need}", "dim", need=test.pool.need), faces, result]
        return RiskyRoll(past.day, odds, columns, sentence)

    def _result(self, test: DiceSettled) -> Line:
        if not test.rerolls:
            return self.words.say("passed" if test.passed else "failed", "good" if test.passed else "bad")
        return self.words.say(
            "passed after {count} {count:reroll|rerolls}"
            if test.passed
            else "failed after {count} {count:reroll|rerolls}",
            "good" if test.passed else "bad",
            count=test.rerolls,
        )
