"""The dice history compares the odds of a run's rolls with how they fell."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from game.city.clock import Clock
from game.content.text import N_
from game.engine.journal import LogEntry
from game.sunset.components import Cause
from game.sunset.events import Checked, Fought
from game.sunset.rolls import SIDES, Check
from game.ui.narration.number_format import chance
from game.ui.narration.sunset import SunsetNarrator
from game.ui.screens.common.luck import Luck, PastRoll
from game.ui.screens.common.luck_page import LuckPage, RiskyRoll
from game.ui.spans import Line, Span
from game.ui.widgets.table import Row

RISKS_SHOWN = 8
_FORCED = (Cause.AMBUSH, Cause.OVERRUN)


class PastFight(Struct, frozen=True):
    day: int
    event: Fought


def _before_pushes(fight: Fought) -> PastRoll:
    """A fight's chance is that of a clean win, so one that took pushes was lost by the dice."""
    return PastRoll(fight.chance, fight.won and not fight.pushes)


class DiceHistory:
    def __init__(self, words: SunsetNarrator, log: Sequence[LogEntry]) -> None:
        self.words = words
        self.fights = [
            PastFight(Clock(each.turn).day, each.event) for each in log if isinstance(each.event, Fought)
        ]
        self.checks = [each.event for each in log if isinstance(each.event, Checked)]

    def luck(self) -> list[tuple[str, Luck]]:
        """Returns the player's luck in each kind of roll that was made at all."""
        tr, fights = self.words.tr, [each.event for each in self.fights]
        kinds = {
            tr("Clean wins, chosen fights"): [_before_pushes(it) for it in fights if it.cause not in _FORCED],
            tr("Clean wins, forced fights"): [_before_pushes(it) for it in fights if it.cause in _FORCED],
            tr("Checks"): [
                PastRoll(Check(it.die.bonus, it.difficulty).chance(), it.passed) for it in self.checks
            ],
        }
        return [(name, Luck.of(past_rolls)) for name, past_rolls in kinds.items() if past_rolls]

    def faces(self) -> Counter[int]:
        """Counts how often the survivors' own d10 showed each face, in fights and checks."""
        fought = (face for each in self.fights for face in each.event.faces)
        return Counter([*fought, *(each.die.face for each in self.checks)])

    def page(self) -> LuckPage:
        tr, seen, riskiest = self.words.tr, self.faces(), self.riskiest(RISKS_SHOWN)
        risks = {
            tr("The longest odds"): self.longest_odds(RISKS_SHOWN),
            tr("Other defeats"): [self._risk(each) for each in self.defeats() if each not in riskiest],
        }
        faces = {face: seen[face] for face in range(1, SIDES + 1)}
        return LuckPage(self.luck(), tr("Your d10, face by face"), faces, risks)

    def _risk(self, past: PastFight) -> RiskyRoll:
        words, fight = self.words, past.event
        columns: Row = [self._result(fight), words.place(fight.lot), words.enemies(fight.enemies)]
        return RiskyRoll(past.day, fight.chance, columns, self._sentence(past))

    def riskiest(self, count: int) -> list[PastFight]:
        return sorted(self.fights, key=lambda each: each.event.chance)[:count]

    def longest_odds(self, count: int) -> list[RiskyRoll]:
        return [self._risk(each) for each in self.riskiest(count)]

    def defeats(self) -> list[PastFight]:
        """Returns the lost fights, those with the best odds first."""
        return sorted(
            (each for each in self.fights if not each.event.won), key=lambda each: -each.event.chance
        )

    def _result(self, fight: Fought) -> Span:
        tr, (ours, theirs) = self.words.tr, fight.totals
        if added := sum(push.adds for push in fight.pushes):
            return Span(
                tr("pushed {ours}+{added} to {theirs}", ours=ours, added=added, theirs=theirs), "warn"
            )
        english = N_("won {ours} to {theirs}") if fight.won else N_("lost {ours} to {theirs}")
        return Span(tr(english, ours=ours, theirs=theirs), "good" if fight.won else "bad")

    def _sentence(self, past: PastFight) -> Line:
        words, fight = self.words, past.event
        return words.say(
            "Day {day}, {place}: {chance} against {enemies}; {result}.",
            day=past.day,
            place=words.place(fight.lot),
            chance=chance(fight.chance),
            enemies=words.enemies(fight.enemies),
            result=self._result(fight),
        )
