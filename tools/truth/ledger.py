"""Collects each figure with what happened, and says which figures were untrue."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import comb
from statistics import fmean
from typing import TypeAlias

import numpy as np
from msgspec import Struct

_SINGLE, _POOLED = 1e-7, 1e-4
"""Luck that is rarer than this is a fault: in one case, and in all the cases of a kind."""
_ROUNDING = 1e-9
_NEGLIGIBLE = 1e-30
_MEAN_ERROR, _TRIFLE = 0.25, 0.05
"""On average, an estimate may be off by this share of itself, or by this much if that is more."""
_ENOUGH_ESTIMATES = 100


class Chance(Struct, frozen=True):
    """Says that something has a chance between these bounds, which are equal if it is exact."""

    kind: str
    low: float
    high: float
    happened: bool


class Range(Struct, frozen=True):
    kind: str
    low: float
    high: float
    truth: float


class Estimate(Struct, frozen=True):
    """Holds a figure that is shown as "about", and so need only be right on average."""

    kind: str
    shown: float
    truth: float


Claim: TypeAlias = Chance | Range | Estimate


def exact_chance(kind: str, chance: float, happened: object) -> Chance:
    return Chance(kind, chance, chance, bool(happened))


def exactly(kind: str, shown: float, truth: float) -> Range:
    return Range(kind, shown, shown, truth)


def chance_of_at_most(hits: int, batches: Iterable[tuple[int, float]]) -> float:
    """Returns the exact chance of so few hits, from batches of so many trials at such a chance."""
    fewest, chances = 0, np.ones(1)
    for trials, chance in batches:
        binomial = [comb(trials, n) * chance**n * (1 - chance) ** (trials - n) for n in range(trials + 1)]
        chances = np.convolve(chances, binomial)
        likely = np.flatnonzero(chances > _NEGLIGIBLE)
        fewest, chances = fewest + int(likely[0]), chances[likely[0] : likely[-1] + 1]
    return float(chances[: max(0, hits - fewest + 1)].sum())


class _Tally(Struct):
    low: float
    high: float
    hits: int = 0
    trials: int = 0


def _luck(tallies: list[_Tally]) -> float:
    """Returns the chance of so few hits at the low bounds, or of so few misses at the high ones."""
    hits, trials = sum(it.hits for it in tallies), sum(it.trials for it in tallies)
    return min(
        chance_of_at_most(hits, [(it.trials, max(0, it.low - _ROUNDING)) for it in tallies]),
        chance_of_at_most(trials - hits, [(it.trials, max(0, 1 - it.high - _ROUNDING)) for it in tallies]),
    )


def _told(tallies: list[_Tally]) -> str:
    trials = sum(it.trials for it in tallies)
    low = sum(it.low * it.trials for it in tallies) / trials
    high = sum(it.high * it.trials for it in tallies) / trials
    shown = "-".join(dict.fromkeys([f"{low:.1%}", f"{high:.1%}"]))
    return f"shown {shown}, happened {sum(it.hits for it in tallies) / trials:.1%} of {trials:,}"


class Ledger:
    def __init__(self) -> None:
        self.compared: Counter[str] = Counter()
        self._chances: defaultdict[str, dict[tuple[str, float, float], _Tally]] = defaultdict(dict)
        self._outside: defaultdict[str, dict[str, Range]] = defaultdict(dict)
        self._estimates: defaultdict[str, list[Estimate]] = defaultdict(list)

    def add(self, case: str, claims: Iterable[Claim]) -> None:
        for claim in claims:
            self.compared[claim.kind] += 1
            match claim:
                case Chance(kind, low, high, happened):
                    tally = self._chances[kind].setdefault((case, low, high), _Tally(low, high))
                    tally.hits, tally.trials = tally.hits + happened, tally.trials + 1
                case Range(kind, low, high, truth) if not low - _ROUNDING <= truth <= high + _ROUNDING:
                    self._outside[kind].setdefault(case, claim)
                case Estimate(kind):
                    self._estimates[kind].append(claim)

    def summary(self, kind: str) -> str:
        if tallies := self._chances.get(kind):
            return _told(list(tallies.values()))
        if estimates := self._estimates.get(kind):
            shown, truth = fmean(it.shown for it in estimates), fmean(it.truth for it in estimates)
            return f"shown {shown:.2f} on average, and was {truth:.2f}"
        return f"outside its range in {len(self._outside.get(kind, ()))} cases"

    def faults(self) -> Iterator[tuple[str, str]]:
        """Yields the kind of each untrue figure, and what was wrong with it."""
        for kind, cases in self._outside.items():
            for case, it in cases.items():
                yield kind, f"{case}: shown {it.low:g} to {it.high:g}, and was {it.truth:g}"
        for kind, tallies in self._chances.items():
            for (case, _, _), tally in tallies.items():
                if _luck([tally]) < _SINGLE:
                    yield kind, f"{case}: {_told([tally])}"
            if _luck(list(tallies.values())) < _POOLED:
                yield kind, f"all cases: {self.summary(kind)}"
        for kind, estimates in self._estimates.items():
            shown, truth = fmean(it.shown for it in estimates), fmean(it.truth for it in estimates)
            if len(estimates) >= _ENOUGH_ESTIMATES and abs(truth - shown) > max(_TRIFLE, _MEAN_ERROR * shown):
                yield kind, f"all cases: {self.summary(kind)}"
