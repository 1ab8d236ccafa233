"""This steps through a replay, forwards and backwards.

Each turn starts from its snapshot, and its commands are played again from there for as long as they lead to
the recorded states. Under other rules they do not, and so the replay goes by whole turns.
"""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw, Struct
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


class ReplayPosition(Struct, frozen=True):
    state: bytes
    commands: int
    """This many commands had been given."""
    lines: int
    """This many of the log's entries had been written."""


class ReplayPlayer:
    def __init__(self, replay: Replay, library: Library, campaign: Campaign) -> None:
        """Raises `ContentError` if the content at hand cannot be used at all."""
        self.replay, self._game = replay, campaign.game
        self._campaign, self._library = campaign, library
        library.section(replay.campaign, campaign.model)
        self.other_rules = bool(rule_changes(replay, library, campaign)) or replay.altered
        self.last_snapshot = len(replay.snapshots) - 1
        self.snapshot_index = self.step = 0
        """The place in the replay is a snapshot, and a number of steps after it."""
        self._positions_by_turn: dict[int, list[ReplayPosition]] = {}
        self._restored: tuple[ReplayPosition, Run[Any, Any] | None] | None = None

    @property
    def turn(self) -> int:
        return self.replay.snapshots[self.snapshot_index].turn

    @property
    def position(self) -> ReplayPosition:
        return self._positions(self.snapshot_index)[self.step]

    @property
    def at_end(self) -> bool:
        return (
            self.snapshot_index == self.last_snapshot
            and self.position is self._positions(self.last_snapshot)[-1]
        )

    @property
    def ms(self) -> int:
        return self.replay.commands[self.position.commands - 1].ms if self.position.commands else 0

    @property
    def run(self) -> Run[Any, Any] | None:
        """Returns the run here, which is only to be drawn, or None if today's rules cannot read its state."""
        if self._restored is None or self._restored[0] is not self.position:
            self._restored = self.position, self._restore(self.position.state)
        return self._restored[1]

    def forward(self) -> None:
        if self.step + 1 < len(self._positions(self.snapshot_index)):
            self.step += 1
        elif self.snapshot_index < self.last_snapshot:
            self.jump(self.snapshot_index + 1)

    def back(self) -> None:
        if self.step:
            self.step -= 1
        elif self.snapshot_index:
            self.jump(self.snapshot_index - 1)
            self.step = len(self._positions(self.snapshot_index)) - 1

    def jump(self, index: int) -> None:
        """Goes to the start of a turn, or to the very end if the index is past the last snapshot."""
        self.snapshot_index = max(0, min(index, self.last_snapshot))
        self.step = len(self._positions(self.last_snapshot)) - 1 if index > self.last_snapshot else 0

    def turn_commands(self) -> Iterator[tuple[int, Command, Run[Any, Any]]]:
        """Yields each of this turn's commands with its number, and the run as it was just before it.

        It is one run, which is played on between commands. If the turn cannot be played again, the run
        stays at the turn's start.
        """
        index, positions = self.snapshot_index, self._positions(self.snapshot_index)
        if (run := self._restore(positions[0].state)) is None:
            return
        playable = {position.commands for position in positions}
        end = self._commands_before(index + 1)
        for number in range(positions[0].commands, end):
            if (command := self._decode(Command, self.replay.commands[number].command)) is not None:
                yield number, command, run
                if number + 1 in playable and number + 1 < end:
                    run.do(command)

    def log(self, most: int) -> list[LogEntry]:
        """Returns the latest entries so far, without any that today's rules do not know."""
        stored = self._last_lines(most)
        return [
            LogEntry(it.turn, event) for it in stored if (event := self._decode(Event, it.event)) is not None
        ]

    def raw_log(self, most: int) -> list[str]:
        """Returns the latest entries as the file has them, for a turn that cannot be narrated."""
        return [bytes(it.event)[:LONGEST_RAW_LINE].decode(errors="replace") for it in self._last_lines(most)]

    def truncated(self) -> Replay:
        """Returns the replay cut off here, with the fields that loading it needs."""
        replay, position = self.replay, self.position
        return replace(
            replay,
            outcome=None,
            turns=self.turn,
            state=Raw(position.state),
            commands=replay.commands[: position.commands],
            log=replay.log[: position.lines],
            snapshots=replay.snapshots[: self.snapshot_index + 1],
        )

    def _positions(self, index: int) -> list[ReplayPosition]:
        if index not in self._positions_by_turn:
            self._positions_by_turn[index] = self._find_positions(index)
        return self._positions_by_turn[index]

    def _find_positions(self, index: int) -> list[ReplayPosition]:
        replay, snapshot = self.replay, self.replay.snapshots[index]
        first, end = self._commands_before(index), self._commands_before(index + 1)
        state = bytes(snapshot.state)
        if played := self._play_again(state, replay.commands[first:end]):
            # The lines with which a turn opens were written by the command that ended the one before.
            states, log = played
            own = sum(entry.turn == snapshot.turn for entry in log)
            opening = max(0, self._lines_before(snapshot.turn + 1) - own)
            steps = enumerate([(state, 0), *states], first)
            positions = [ReplayPosition(each, commands, opening + lines) for commands, (each, lines) in steps]
            # The command that ends the turn leads to the next snapshot.
            return positions[:-1] if states and index < self.last_snapshot else positions
        positions = [ReplayPosition(state, first, self._lines_before(snapshot.turn))]
        return (
            [*positions, ReplayPosition(bytes(replay.state), end, len(replay.log))]
            if index == self.last_snapshot
            else positions
        )

    def _play_again(
        self, state: bytes, moves: list[StoredMove]
    ) -> tuple[list[tuple[bytes, int]], list[LogEntry]] | None:
        """Returns the state and the log's length after each command, and the log.

        It returns None if any command is refused or leads to a state other than the recorded one.
        """
        if self.other_rules or (run := self._restore(state)) is None:
            return None
        assert run.journal
        states = []
        with suppress(Exception):  # A command from someone else's file may make the rules raise anything.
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

    def _commands_before(self, index: int) -> int:
        commands = self.replay.commands
        if index > self.last_snapshot:
            return len(commands)
        return bisect_left(commands, self.replay.snapshots[index].turn, key=lambda move: move.turn)

    def _restore(self, state: bytes) -> Run[Any, Any] | None:
        with suppress(Exception):  # A state from someone else's file may make the rules raise anything.
            setup, other = self.replay.setup, self.other_rules
            game, _ = restore_game(self._campaign, self._library, setup, state, other_content=other)
            run = Run(game, Journal())
            run.view()
            return run
        return None

    def _decode(self, base: type, text: Raw) -> Any:
        try:
            return decoder(base, self._game)(text)
        except (msgspec.DecodeError, RecursionError):
            return None
