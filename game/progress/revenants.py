"""Picks the Leader of an earlier run who may be met among the dead of a new one."""

from collections.abc import Sequence

from game.engine.commands import Revenant, canonical_seed
from game.engine.streams import Streams
from game.progress.facts import counts_for_progress
from game.storage.replay import Summary

CHANCE = 60


def revenant_for(history: Sequence[Summary], campaign: str, seed: str) -> Revenant | None:
    """Takes the history newest first. Whoever has been laid to rest stays so."""
    runs = [run for run in history if run.campaign == campaign and counts_for_progress(run)]
    at_rest = {run.revenant for run in runs if run.facts.get("revenants")}
    walking = next((run.turned for run in runs if run.turned and run.turned not in at_rest), None)
    return walking if Streams(canonical_seed(seed))["revenant_drawn"].percent(CHANCE) else None
