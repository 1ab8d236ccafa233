"""Writes on a thread, so that input does not wait for the disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

Job = Callable[[], object]


class Writer:
    """Each job makes those before it needless, so one that has not begun is dropped for the next."""

    def __init__(self, patience: float = 0) -> None:
        """`submit` waits up to `patience` seconds for the job before, so that only the last is ever owed."""
        self._patience = patience
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._queued: deque[Job] = deque(maxlen=1)
        self._pending: Future[None] | None = None
        self._stalled = False
        self._failed: Job | None = None
        self._unreported: list[OSError] = []

    def submit(self, job: Job) -> None:
        self._queued.append(job)  # First, so that `close` finds it wherever Ctrl+C lands.
        earlier, self._pending = self._pending, self._thread.submit(self._work)
        if earlier:
            # A disk that has stalled is not waited for again until it has caught up.
            self._stalled = not wait([earlier], 0 if self._stalled else self._patience).done
            if not self._stalled:
                earlier.result()  # A fault that is not the disk's is a bug, and must not be lost here.

    def flush(self) -> None:
        if self._pending:
            self._pending.result()

    def new_error(self) -> OSError | None:
        """Returns the first failure since a job last went well, once; and again if `close` fails too."""
        return self._unreported.pop() if self._unreported else None

    def close(self) -> None:
        """Waits for the last job, and tries it once more if it failed."""
        self._thread.shutdown()
        self.flush()
        if self._failed and not self._queued:
            self._queued.append(self._failed)
        self._failed = None
        self._work()

    def _work(self) -> None:
        if not self._queued:
            return
        job = self._queued.pop()
        try:
            job()
        except OSError as error:
            if not self._failed:
                self._unreported = [error]
            self._failed = job
        else:
            self._failed, self._unreported = None, []
