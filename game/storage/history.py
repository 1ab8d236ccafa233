"""Keeps finished runs. Each has a replay and an entry of its own, so no write can spoil another run's."""

import contextlib
from collections.abc import Callable
from pathlib import Path

import msgspec

from game.content.text import N_
from game.storage.errors import DamagedFile, Message, UnreadableFile
from game.storage.files import files_in, set_aside, write_atomically
from game.storage.replay import SUFFIX, Listing, Summary, read_summary


class History:
    def __init__(self, folder: Path) -> None:
        self._entries, self._replays = folder / "history", folder / "replays"
        self._read: dict[str, Listing] = {}
        """Each entry is read once: a runner leaves thousands, and a restart must not wait for them."""

    def replay_path(self, name: str) -> Path:
        return self._replays / (name + SUFFIX)

    def add(self, name: str, summary: Summary, replay: bytes) -> None:
        """Adds a run. A developer's leaves its replay, and no entry. Raises OSError."""
        write_atomically(self.replay_path(name), replay)
        if not summary.developer:
            write_atomically(self._entries / f"{name}.json", msgspec.json.encode(summary))
            self._read.pop(f"{name}.json", None)

    def runs(self, notify: Callable[[Message], object]) -> list[Listing]:
        """Lists the runs, restarted ones too. It sets a damaged entry aside, and skips a newer release's."""
        runs = {}
        for path in files_in(self._entries, ".json"):
            try:
                known = self._read.get(path.name)
                runs[path.name] = known or Listing(read_summary(path), self.replay_path(path.stem))
            except DamagedFile:
                with contextlib.suppress(OSError):
                    message = N_("An entry of the history could not be read. It was set aside as {name}.")
                    notify(Message(message, name=set_aside(path).name))
            except UnreadableFile:
                continue
        self._read = runs
        return list(runs.values())
