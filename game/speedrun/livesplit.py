"""This drives a LiveSplit server. Only its own thread touches the network, so the game never waits."""

import contextlib
import select
import socket
from queue import SimpleQueue
from threading import Thread

from game.speedrun.splits import Splits, splits_passed

TIMEOUT = 2.0
"""The thread waits this many seconds for a connection or a send."""

_START = ("reset", "starttimer", "pausegametime", "setgametime 0")


class LiveSplit:
    """This is one run's link to the server."""

    def __init__(self, host: str, port: int) -> None:
        self.connected: bool | None = None
        """This says whether the last lines were sent, and is None before the first try."""
        self._address = host, port
        self._lines: SimpleQueue[list[str] | None] = SimpleQueue()
        self._passed = 0
        self._stopped = False
        self._connection: socket.socket | None = None
        self._lines.put(list(_START))
        Thread(target=self._send_queued, name="livesplit", daemon=True).start()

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

    def _send_queued(self) -> None:
        history: list[str] = []
        while lines := self._lines.get():
            history += lines
            try:
                self._send(lines, history)
            except (OSError, ValueError):  # A malformed host name raises ValueError.
                self._disconnect()
            self.connected = self._connection is not None
        self._disconnect()

    def _send(self, lines: list[str], history: list[str]) -> None:
        """Sends the new lines, or the whole history to a server that has just been connected."""
        # No line of ours has a reply, so a connection with something to read has been closed.
        if self._connection and select.select([self._connection], [], [], 0)[0]:
            self._disconnect()
        if self._connection is None:
            self._connection, lines = socket.create_connection(self._address, TIMEOUT), history
        self._connection.sendall("".join(line + "\n" for line in lines).encode())

    def _disconnect(self) -> None:
        if self._connection:
            with contextlib.suppress(OSError):
                self._connection.close()
        self._connection = None
