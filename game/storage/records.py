"""Reads the records from the history, so there is no file of them to lose or to fall out of step."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from game.engine.commands import Category, canonical_seed
from game.engine.game import LOST
from game.storage.replay import Listing, Summary


class RecordClass(Struct, frozen=True):
    """Runs are compared only within one of these."""

    campaign: str
    difficulty: str
    category: Category
    seed: str | None
    """It is None in the random category."""
    rules_version: int
    fingerprint: str


def record_class_of(run: Summary) -> RecordClass | None:
    """Returns None unless it is a speedrun."""
    if run.category is None:
        return None
    seed = None if run.category == "random" else canonical_seed(run.seed)
    return RecordClass(run.campaign, run.difficulty, run.category, seed, run.rules_version, run.fingerprint)


def counts(run: Summary) -> bool:
    return run.category is not None and not (run.practice or run.developer or run.altered)


def won(run: Summary) -> bool:
    return run.outcome not in (None, LOST)


class Leaderboard(Struct):
    attempts: list[Listing] = []
    """These include lost and restarted runs. The oldest is first, so a tie leaves a record where it was."""

    @property
    def timed(self) -> list[Listing]:
        """Returns the runs that were never closed. The clock stands still while one is."""
        return [each for each in self.attempts if not each.summary.continued]

    @property
    def fastest(self) -> Listing | None:
        return min((it for it in self.timed if won(it.summary)), key=lambda it: it.summary.ms, default=None)

    @property
    def shortest(self) -> Listing | None:
        wins = (each for each in self.attempts if won(each.summary))
        return min(wins, key=lambda each: each.summary.turns, default=None)


def leaderboards(attempts: Iterable[Listing]) -> dict[RecordClass, Leaderboard]:
    found: dict[RecordClass, Leaderboard] = defaultdict(Leaderboard)
    for attempt in sorted(attempts, key=lambda each: each.summary.date):
        if counts(attempt.summary) and (record_class := record_class_of(attempt.summary)):
            found[record_class].attempts.append(attempt)
    return dict(found)
