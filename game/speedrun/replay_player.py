"""A replay that can be wound both ways.

Any turn is one snapshot away. Its commands are played again from there, for as long as they lead to the
recorded states. Under other rules they do not, and the replay goes by whole turns.
"""

from bisect import bisect_left
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from game.content.loader import Library
from game.engine.codec import decoder
from game.engine.commands import Command, Event, Refusal
from game.engine.journal import Journal, LogEntry
from game.engine.run import Run
from game.storage.campaign import Campaign
from game.storage.loading import restore_game, rule_changes
from game.storage.replay import Replay, StoredEntry, StoredMove

LONGEST_RAW_LINE = 100


class Position(NamedTuple):
    state: bytes
    commands: int
    """How many had been given."""
    lines: int
    """How many of the log's had been written."""


class ReplayPlayer:
    def __init__(self, replay: Replay, library: Library, campaign: Campaign) -> None:
        """Raises `ContentError` if the content at hand cannot be used at all."""
        self.replay, self._game = replay, campaign.game
        self._campaign, self._library = campaign, library
        library.section(replay.campaign, campaign.model)
        self.other_rules = bool(rule_changes(replay, library, campaign)) or replay.altered
        self.last_snapshot = len(replay.snapshots) - 1
        self.snapshot_index = self.step = 0
        """The snapshot, and the still after it."""
        self._stills: dict[int, list[Position]] = {}
        self._shown: tuple[Position, Run[Any, Any] | None] | None = None

    @property
    def turn(self) -> int:
        return self.replay.snapshots[self.snapshot_index].turn

    @property
    def position(self) -> Position:
        return self._page(self.snapshot_index)[self.step]

    @property
    def at_end(self) -> bool:
        return (
            self.snapshot_index == self.last_snapshot and self.position is self._page(self.last_snapshot)[-1]
        )

    @property
    def ms(self) -> int:
        return self.replay.commands[self.position.commands - 1].ms if self.position.commands else 0

    @property
    def run(self) -> Run[Any, Any] | None:
        """To look at. None if today's rules can make nothing of the state."""
        if self._shown is None or self._shown[0] is not self.position:
            self._shown = self.position, self._revived(self.position.state)
        return self._shown[1]

    def forward(self) -> None:
        if self.step + 1 < len(self._page(self.snapshot_index)):
            self.step += 1
        elif self.snapshot_index < self.last_snapshot:
            self.jump(self.snapshot_index + 1)

    def back(self) -> None:
        if self.step:
            self.step -= 1
        elif self.snapshot_index:
            self.jump(self.snapshot_index - 1)
            self.step = len(self._page(self.snapshot_index)) - 1

    def jump(self, page: int) -> None:
        """To the start of a turn; past the last, to the very end."""
        self.snapshot_index = max(0, min(page, self.last_snapshot))
        self.step = len(self._page(self.last_snapshot)) - 1 if page > self.last_snapshot else 0

    def turn_commands(self) -> list[tuple[int, Command]]:
        """This turn's, each with the number of commands before it."""
        first, end = (
            self._commands_before(self.snapshot_index),
            self._commands_before(self.snapshot_index + 1),
        )
        read = ((at, self._read(Command, self.replay.commands[at].command)) for at in range(first, end))
        return [(at, command) for at, command in read if command is not None]

    def log(self, most: int) -> list[LogEntry]:
        """The last lines so far, without any that today's rules do not know."""
        stored = self._last_lines(most)
        return [
            LogEntry(it.turn, event) for it in stored if (event := self._read(Event, it.event)) is not None
        ]

    def raw_log(self, most: int) -> list[str]:
        """The same lines as the file has them, for a turn that cannot be put into words."""
        return [bytes(it.event)[:LONGEST_RAW_LINE].decode(errors="replace") for it in self._last_lines(most)]

    def truncated(self) -> Replay:
        """The replay as it stood here, as far as loading it goes."""
        replay, still = self.replay, self.position
        return replace(
            replay,
            outcome=None,
            turns=self.turn,
            state=Raw(still.state),
            commands=replay.commands[: still.commands],
            log=replay.log[: still.lines],
            snapshots=replay.snapshots[: self.snapshot_index + 1],
        )

    def _page(self, page: int) -> list[Position]:
        if page not in self._stills:
            self._stills[page] = self._unrolled(page)
        return self._stills[page]

    def _unrolled(self, page: int) -> list[Position]:
        replay, snapshot = self.replay, self.replay.snapshots[page]
        first, end = self._commands_before(page), self._commands_before(page + 1)
        state = bytes(snapshot.state)
        if played := self._played(state, replay.commands[first:end]):
            # The lines with which a turn opens were written by the command that ended the one before.
            states, log = played
            own = sum(entry.turn == snapshot.turn for entry in log)
            opening = max(0, self._lines_before(snapshot.turn + 1) - own)
            steps = enumerate([(state, 0), *states], first)
            stills = [Position(each, commands, opening + lines) for commands, (each, lines) in steps]
            # The command that ends the turn leads to the next snapshot.
            return stills[:-1] if states and page < self.last_snapshot else stills
        stills = [Position(state, first, self._lines_before(snapshot.turn))]
        return (
            [*stills, Position(bytes(replay.state), end, len(replay.log))]
            if page == self.last_snapshot
            else stills
        )

    def _played(
        self, state: bytes, moves: list[StoredMove]
    ) -> tuple[list[tuple[bytes, int]], list[LogEntry]] | None:
        """After each command, the state and the length of the new log; and that log. None if any differs."""
        if self.other_rules or (run := self._revived(state)) is None:
            return None
        assert run.journal
        states = []
        with suppress(Exception):  # Whatever a stranger's command makes the rules raise.
            for move in moves:
                reply = run.do(decoder(Command, self._game)(move.command))
                if isinstance(reply, Refusal) or move.hash not in (run.hash, None):
                    return None
                states.append((run.state, len(run.journal.log)))
            return states, run.journal.log
        return None

    def _last_lines(self, most: int) -> list[StoredEntry]:
        return self.replay.log[max(0, self.position.lines - most) : self.position.lines]

    def _lines_before(self, turn: int) -> int:
        return bisect_left(self.replay.log, turn, key=lambda entry: entry.turn)

    def _commands_before(self, page: int) -> int:
        commands = self.replay.commands
        if page > self.last_snapshot:
            return len(commands)
        return bisect_left(commands, self.replay.snapshots[page].turn, key=lambda move: move.turn)

    def _revived(self, state: bytes) -> Run[Any, Any] | None:
        with suppress(Exception):  # Whatever a stranger's state makes the rules raise.
            run = Run(restore_game(self._campaign, self._library, self.replay.setup, state)[0], Journal())
            run.view()
            return run
        return None

    def _read(self, base: type, text: Raw) -> Any:
        try:
            return decoder(base, self._game)(text)
        except (msgspec.DecodeError, RecursionError):
            return None
