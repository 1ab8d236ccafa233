"""The thread that writes, so that input does not wait for the disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

PATIENCE = 0.1
"""Seconds that a write may hold up the next. It keeps the disk within one command of a quick player."""


class Writer:
    """Each job makes those before it needless, so one that has not begun is dropped for the next."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._pending: Future[None] | None = None
        self._failed: Callable[[], object] | None = None
        self._untold: list[OSError] = []

    def submit(self, job: Callable[[], object]) -> None:
        if pending := self._pending:
            if wait([pending], PATIENCE).done:
                pending.result()  # A fault that is not the disk's is a bug, and must not be lost here.
            pending.cancel()
        self._pending = self._thread.submit(self._attempt, job)

    def flush(self) -> None:
        if self._pending:
            self._pending.result()

    def trouble(self) -> OSError | None:
        """The first failure since a job last went well, once."""
        return self._untold.pop() if self._untold else None

    def close(self) -> None:
        """Waits for the last job, and tries it once more if it failed."""
        self._thread.shutdown()
        self.flush()
        if self._failed:
            self._attempt(self._failed)

    def _attempt(self, job: Callable[[], object]) -> None:
        try:
            job()
        except OSError as error:
            if not self._failed:
                self._untold = [error]
            self._failed = job
        else:
            self._failed = None
