"""Reads the records from the history, so there is no file of them to lose or to fall out of step."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.engine.commands import Category, canonical_seed
from game.engine.game import LOST
from game.storage.replay import Listing, Summary


class RecordClass(Struct, frozen=True):
    """Runs are compared only within one of these, and wins only with those of the same ending."""

    campaign: str
    difficulty: str
    category: Category
    seed: str | None
    """It is None in the random category."""
    first_attempt: bool
    """Only a daily has a class for its first attempt."""
    start: str | None
    city: str | None
    omen: str | None
    level: int
    rules_version: int
    fingerprint: str


def record_category(run: Summary) -> Category | None:
    """Returns the category that a run counts in. A closed run's seed can be read, so it counts as set."""
    return "set" if run.category == "random" and run.continued else run.category


def is_first_attempt(run: Summary) -> bool:
    return run.category == "daily" and not run.repeated


def record_class_of(run: Summary) -> RecordClass | None:
    """Returns None unless it is a speedrun."""
    if (category := record_category(run)) is None:
        return None
    seed = None if category == "random" else canonical_seed(run.seed)
    game = run.start, run.city, run.omen, run.level, run.rules_version, run.fingerprint
    return RecordClass(run.campaign, run.difficulty, category, seed, is_first_attempt(run), *game)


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
    def endings(self) -> list[str]:
        """Returns the endings that have been won, the latest first."""
        wins = (each.summary for each in reversed(self.attempts) if won(each.summary))
        return list(dict.fromkeys(run.outcome for run in wins if run.outcome))

    def fastest(self, ending: str | None) -> Listing | None:
        return min(_wins(self.timed, ending), key=lambda each: each.summary.ms, default=None)

    def shortest(self, ending: str | None) -> Listing | None:
        return min(_wins(self.attempts, ending), key=lambda each: each.summary.turns, default=None)


def _wins(attempts: Iterable[Listing], ending: str | None) -> list[Listing]:
    return [each for each in attempts if won(each.summary) and each.summary.outcome == ending]


def leaderboards(attempts: Iterable[Listing]) -> dict[RecordClass, Leaderboard]:
    found: dict[RecordClass, Leaderboard] = defaultdict(Leaderboard)
    dailies: set[tuple[str, str]] = set()
    for attempt in sorted(attempts, key=lambda each: each.summary.date):
        run = attempt.summary
        if is_first_attempt(run):  # Format 1 marked no run as repeated, so the earliest is the first.
            daily = run.campaign, canonical_seed(run.seed)
            run = replace(run, repeated=daily in dailies)
            dailies.add(daily)
        if counts(run) and (record_class := record_class_of(run)):
            found[record_class].attempts.append(Listing(run, attempt.path))
    return dict(found)
