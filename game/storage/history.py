"""Finished runs. Each has a replay and a small entry of its own, so no write can spoil another run's."""

import contextlib
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.content.text import N_
from game.engine.records import Setup
from game.storage.errors import Damaged, Notice, Unreadable
from game.storage.files import files_in, set_aside, write_atomically
from game.storage.records import Attempt
from game.storage.replay import SUFFIX, Summary, read_summary


class PastRun(NamedTuple):
    setup: Setup
    outcome: str
    turns: int
    commands: int
    ms: int
    date: datetime
    tally: dict[str, int | str]
    replay: Path
    continued: bool = False


class History:
    def __init__(self, folder: Path) -> None:
        self._entries, self._replays = folder / "history", folder / "replays"

    def replay_path(self, name: str) -> Path:
        return self._replays / (name + SUFFIX)

    def add(self, name: str, summary: Summary, replay: bytes) -> None:
        """A developer's run leaves its replay, and no entry. Raises OSError."""
        write_atomically(self.replay_path(name), replay)
        if not summary.developer:
            write_atomically(self._entries / f"{name}.json", msgspec.json.encode(summary))

    def runs(self, notify: Callable[[Notice], object]) -> list[PastRun]:
        """Those that were played to an end, newest first."""
        runs = [
            PastRun(
                it.setup,
                it.outcome,
                it.turns,
                it.command_count,
                it.ms,
                it.date,
                it.tally,
                replay,
                it.continued,
            )
            for it, replay in self.attempts(notify)
            if it.outcome
        ]
        return sorted(runs, key=lambda run: run.date, reverse=True)

    def attempts(self, notify: Callable[[Notice], object]) -> Iterator[Attempt]:
        """A damaged entry is set aside, and one from a newer release is passed over."""
        for path in files_in(self._entries, ".json"):
            try:
                yield Attempt(read_summary(path), self.replay_path(path.stem))
            except Damaged:
                with contextlib.suppress(OSError):
                    message = N_("An entry of the history could not be read. It was set aside as {name}.")
                    notify(Notice(message, name=set_aside(path).name))
            except Unreadable:
                continue
