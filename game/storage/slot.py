"""Holds one run's files: its save, the one before that, and a lock against other copies of the game."""

import contextlib
import secrets
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from game.storage.errors import DamagedFile, UnreadableFile
from game.storage.files import discard_drafts, write_atomically
from game.storage.replay import SUFFIX
from game.storage.writer import Writer

if TYPE_CHECKING:
    from filelock import BaseFileLock

PREVIOUS = ".previous"

T = TypeVar("T")


def fresh_name() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}"


class Slot:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.name.removesuffix(SUFFIX)
        self.previous = path.with_name(path.name + PREVIOUS)
        self._lock_path = path.with_name(f".{path.name}.lock")
        self._backup_writer: Writer | None = None

    @classmethod
    def new(cls, folder: Path) -> Self:
        return cls(folder / (fresh_name() + SUFFIX))

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock  # Slow to import, and the title screen needs none.

        return FileLock(self._lock_path, blocking=False, thread_local=False)

    def claim(self) -> None:
        """Raises TimeoutError if another copy has it. The system frees a dead copy's claim."""
        if self._lock.is_locked:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
            discard_drafts(self.path)
        except TimeoutError:
            raise
        except (OSError, NotImplementedError):
            pass  # A disk that has no locks can still hold saves. If it cannot, the write will say so.

    def release(self) -> None:
        self._finish_backup()
        self._lock.release()

    def write(self, save: bytes, before: bytes | None) -> None:
        """Writes the newest save quickly. The one `before` it is made safe from a power cut later."""
        self.claim()
        write_atomically(self.path, save, durable=False)
        if before:
            self._backup_writer = self._backup_writer or Writer()
            self._backup_writer.submit(partial(write_atomically, self.previous, before))

    def flush(self) -> None:
        if self._backup_writer:
            self._backup_writer.flush()

    def read(self, reader: Callable[[Path], T]) -> tuple[T, DamagedFile | None]:
        """Reads the newest sound save, and says what is wrong with a newer one. Raises `UnreadableFile`."""
        if self.previous.is_file() and not self.path.exists():  # A damaged one was set aside.
            return reader(self.previous), None
        try:
            return reader(self.path), None
        except DamagedFile as damage:
            with contextlib.suppress(UnreadableFile):
                return reader(self.previous), damage
            raise

    def clear(self) -> None:
        self._finish_backup()
        self.previous.unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)
        self.release()
        with contextlib.suppress(OSError):
            self._lock_path.unlink()

    def _finish_backup(self) -> None:
        if self._backup_writer:
            self._backup_writer.close()
            self._backup_writer = None
