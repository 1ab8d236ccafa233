"""Adds up a campaign's past runs. Nothing is stored but the history, so nothing can fall out of step."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from game.progress.definitions import Deed, ProgressContent
from game.progress.facts import Facts, counts_for_progress
from game.storage.replay import Summary

ACHIEVEMENTS = "achievements"


class Attempt(Struct):
    """Says how far a deed has got."""

    deed: Deed
    have: int = 0
    seen: set[str] = set()

    @property
    def done(self) -> bool:
        return self.have >= self.deed.goal

    def add(self, facts: Facts) -> None:
        deed = self.deed
        for name, least in deed.least.items():
            if facts.get(name) < least:
                return
        for name, most in deed.most.items():
            if not facts.is_at_most(name, most):
                return
        if deed.count is None:
            self.have += 1
        elif deed.over == "different":
            self.seen.update(key for key in facts.counts if key.startswith(f"{deed.count}."))
            self.have = len(self.seen)
        else:
            count = facts.get(deed.count)
            self.have = self.have + count if deed.over == "total" else max(self.have, count)


class Career:
    def __init__(self, content: ProgressContent, campaign: str, history: Iterable[Summary] = ()) -> None:
        self.content, self.campaign = content, campaign
        self.runs = self.wins = 0
        self.top_level = 0
        """This is the highest level that is open, which may be more than the content has."""
        self.met: Counter[str] = Counter()
        """This has the number of runs in which each key, such as "enemies.walker", was met."""
        self.won_with: set[str] = set()
        self.attempts = {
            f"{table}.{name}": Attempt(deed)
            for table, deeds in content.unlocks.items()
            for name, deed in deeds.items()
        } | {f"{ACHIEVEMENTS}.{name}": Attempt(deed) for name, deed in content.achievements.items()}
        """An unlock has the key of what it opens."""
        self._unfinished = list(self.attempts.values())
        for run in history:
            self.add(run)

    def add(self, run: Summary) -> None:
        if run.campaign != self.campaign or not counts_for_progress(run):
            return
        facts = Facts(run)
        self.runs += 1
        self.met.update(facts.counts.keys())
        if facts.get("won"):
            self.wins += 1
            self.top_level = max(self.top_level, run.level + 1)
            self.won_with.update(facts.counts)
        if not facts.complete:  # Nothing was closed in format 1, and what was played then stays open.
            for key in facts.counts.keys() & self.attempts.keys():
                self.attempts[key].have = self.attempts[key].deed.goal
        self._unfinished = [each for each in self._unfinished if not each.done]
        for attempt in self._unfinished:
            attempt.add(facts)

    def is_open(self, key: str) -> bool:
        return key not in self.attempts or self.attempts[key].done

    def done(self) -> list[str]:
        return [key for key, each in self.attempts.items() if each.done]

    def nearest(self) -> list[str]:
        """Returns the deeds that are left: unlocks first, and within each kind the nearest first."""
        left = {key: each.have / each.deed.goal for key, each in self.attempts.items() if not each.done}
        return sorted(left, key=lambda key: (key.startswith(ACHIEVEMENTS), -left[key]))
