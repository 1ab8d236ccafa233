"""Reads a run's facts, which are all that a deed or the score knows of it."""

from game.storage.records import won
from game.storage.replay import Summary


class Facts:
    def __init__(self, run: Summary) -> None:
        self.complete = bool(run.facts)
        """A run of format 1 has only its tally and its pace."""
        backstory = run.tally.get("backstory")
        self.counts: dict[str, int] = {
            **{name: each for name, each in run.tally.items() if isinstance(each, int)},
            **({f"backstories.{backstory}": 1} if backstory else {}),
            **run.facts,
            "won": int(won(run)),
            "level": run.level,
            "gains": len(run.pace),
            f"outcomes.{run.outcome}": 1,
            f"difficulties.{run.difficulty}": 1,
        }

    def get(self, name: str) -> int:
        return self.counts.get(name, 0)

    def is_at_most(self, name: str, most: int) -> bool:
        """Returns False for what an old run did not record, since nobody knows that it did not happen."""
        if name in self.counts:
            return self.counts[name] <= most
        return self.complete or name.startswith(("outcomes.", "difficulties."))


def counts_for_progress(run: Summary) -> bool:
    return run.outcome is not None and not (run.developer or run.practice)
