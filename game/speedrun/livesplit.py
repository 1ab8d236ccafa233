"""Drives a LiveSplit server. Only a thread of its own touches the network, so the game never waits."""

import contextlib
import select
import socket
from queue import SimpleQueue
from threading import Thread

from game.speedrun.splits import Splits, splits_passed

TIMEOUT = 2.0
"""Seconds that the thread gives a connection or a send."""

_START = ("reset", "starttimer", "pausegametime", "setgametime 0")


class LiveSplit:
    """One run's link."""

    def __init__(self, host: str, port: int) -> None:
        self.reached: bool | None = None
        """Whether the last lines went out; None before the first try."""
        self._address = host, port
        self._lines: SimpleQueue[list[str] | None] = SimpleQueue()
        self._passed = 0
        self._stopped = False
        self._connection: socket.socket | None = None
        self._lines.put(list(_START))
        Thread(target=self._work, name="livesplit", daemon=True).start()

    def follow(self, splits: Splits, *, lost: bool = False) -> None:
        """Sends whatever has changed since the last call."""
        now = splits_passed(splits)
        lines = ["unsplit"] * (self._passed - now)
        for split in splits[self._passed : now]:
            lines += [f"setgametime {split.ms / 1000:.3f}", "split"] if split else ["skipsplit"]
        lines += ["pause"] * (lost and not self._stopped)
        self._passed, self._stopped = now, lost
        if lines:
            self._lines.put(lines)

    def close(self) -> None:
        self._lines.put(None)

    def _work(self) -> None:
        told: list[str] = []
        while lines := self._lines.get():
            told += lines
            try:
                self._send(lines, told)
            except (OSError, ValueError):  # The second, for a host's name that is no name.
                self._hang_up()
            self.reached = self._connection is not None
        self._hang_up()

    def _send(self, lines: list[str], told: list[str]) -> None:
        """A server that comes late, or comes back, is told the whole run."""
        # No line of ours has a reply, so a connection with something to read has been closed.
        if self._connection and select.select([self._connection], [], [], 0)[0]:
            self._hang_up()
        if self._connection is None:
            self._connection, lines = socket.create_connection(self._address, TIMEOUT), told
        self._connection.sendall("".join(line + "\n" for line in lines).encode())

    def _hang_up(self) -> None:
        if self._connection:
            with contextlib.suppress(OSError):
                self._connection.close()
        self._connection = None
