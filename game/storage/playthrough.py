"""Saves a run after every command, and moves it to the history when it ends."""

import contextlib
import time
from functools import cache, partial
from pathlib import Path
from typing import Generic

from game.engine.commands import Command, Refusal
from game.engine.game import P, V
from game.engine.run import Reply, Run
from game.storage.compression import pack
from game.storage.history import History
from game.storage.recorder import Recorder
from game.storage.records import is_first_attempt
from game.storage.replay import Summary
from game.storage.slot import Slot
from game.storage.writer import Writer

PATIENCE = 1.0
"""A command waits this many seconds at most for the save before it."""


class Playthrough(Generic[V, P]):
    """It saves only straight after a command that went through, so a crash never saves half of one."""

    def __init__(self, recorder: Recorder, slot: Slot, history: History) -> None:
        self.run: Run[V, P] = recorder.run
        self.continued = recorder.continued
        self.recorder, self._slot, self._history = recorder, slot, history
        self._writer = Writer(PATIENCE)
        self._last_save = cache(partial(pack, recorder.last_good)) if self.continued else None
        self._origin = time.monotonic() - recorder.ms / 1000
        if not self.continued:
            self._autosave()

    @property
    def ms(self) -> int:
        """Returns the playing time, which stops at the last command of the game."""
        elapsed = 0 if self.run.outcome else int((time.monotonic() - self._origin) * 1000)
        return max(elapsed, self.recorder.ms)

    @property
    def path(self) -> Path:
        """Returns where the save is, or the replay once the game is over."""
        return self._history.replay_path(self._slot.name) if self.run.outcome else self._slot.path

    def summary(self) -> Summary:
        return self.recorder.summary()

    def do(self, command: Command) -> Reply | Refusal:
        reply = self.recorder.do(command, self.ms)
        if not isinstance(reply, Refusal):
            self._autosave()
        return reply

    def undo(self) -> None:
        self.recorder.undo()
        self._autosave()

    def replace_recorder(self, recorder: Recorder) -> None:
        """Goes on in the same save with the same run, under other content or another setup."""
        self.recorder, self.run = recorder, recorder.run
        if not self.run.outcome:
            self._autosave()

    def save_if_new(self) -> None:
        """Saves a copied run at once, since it would otherwise have no file until its next command."""
        if not self._slot.path.exists():
            self._autosave()

    def save_error(self) -> OSError | None:
        """Tells once why saving has begun to fail. Play goes on, and every command tries again."""
        return self._writer.new_error()

    def flush(self) -> None:
        self._writer.flush()
        self._slot.flush()

    def close(self) -> None:
        try:
            self._writer.close()
        finally:
            self._slot.release()

    def discard(self) -> None:
        """Closes it, and leaves no save behind."""
        self._writer.close()
        self._writer = Writer()  # The old one would try a failed save again.
        with contextlib.suppress(OSError):
            self._slot.clear()

    def abandon(self) -> None:
        """Closes it for good. It leaves a replay with no outcome, if it had a command or was a first try."""
        summary = self.summary()
        if not (summary.command_count or is_first_attempt(summary)):
            self.discard()
        elif not summary.outcome:
            self._writer.submit(partial(self._move_to_history, summary, self.recorder.last_good))
        self.close()

    def _autosave(self) -> None:
        if self.run.outcome:
            self._writer.submit(partial(self._move_to_history, self.summary(), self.recorder.last_good))
            return
        # A save is packed once, on the writer's thread, and serves again as the next one's backup.
        before, save = self._last_save, cache(partial(pack, self.recorder.last_good))
        self._last_save = save
        self._writer.submit(lambda: self._slot.write(save(), before() if before else None))

    def _move_to_history(self, summary: Summary, replay: bytes) -> None:
        self._history.add(self._slot.name, summary, pack(replay))
        self._slot.clear()
