"""How the dice fell, beside how they were likely to."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from game.content.text import Catalogue
from game.ui.spans import Line, Span, say


class PastRoll(NamedTuple):
    chance: float
    won: bool


class Luck(NamedTuple):
    tries: int
    expected: float
    won: int
    spread: float
    """The standard deviation of the number won."""

    @classmethod
    def of(cls, past_rolls: Sequence[PastRoll]) -> "Luck":
        spread = sqrt(sum(chance * (1 - chance) for chance, _ in past_rolls))
        return cls(
            len(past_rolls),
            sum(each.chance for each in past_rolls),
            sum(each.won for each in past_rolls),
            spread,
        )

    def verdict(self, tr: Catalogue) -> Span:
        surplus = self.won - self.expected
        if abs(surplus) <= max(0.5, self.spread):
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
