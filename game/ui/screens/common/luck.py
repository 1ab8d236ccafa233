"""This compares how many rolls were won with how many the odds predicted."""

from collections.abc import Sequence
from math import sqrt

from msgspec import Struct

from game.content.text import Catalogue
from game.ui.spans import Line, Span, say


class PastRoll(Struct, frozen=True):
    chance: float
    won: bool


class Luck(Struct, frozen=True):
    tries: int
    expected: float
    won: int
    deviation: float
    """This is the standard deviation of the number won."""

    @classmethod
    def of(cls, past_rolls: Sequence[PastRoll]) -> "Luck":
        deviation = sqrt(sum(roll.chance * (1 - roll.chance) for roll in past_rolls))
        return cls(
            len(past_rolls),
            sum(each.chance for each in past_rolls),
            sum(each.won for each in past_rolls),
            deviation,
        )

    def verdict(self, tr: Catalogue) -> Span:
        surplus = self.won - self.expected
        if abs(surplus) <= max(0.5, self.deviation):
            return Span(tr("as expected"), "dim")
        return Span(tr("lucky"), "good") if surplus > 0 else Span(tr("unlucky"), "bad")

    def sentence(self, tr: Catalogue, kind: str) -> Line:
        return say(
            tr,
            "{kind}: {won} of {tries}, against {expected} by the odds ({verdict}).",
            kind=kind,
            won=self.won,
            tries=self.tries,
            expected=f"{self.expected:.1f}",
            verdict=self.verdict(tr),
        )
