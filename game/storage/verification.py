"""Plays a replay's commands again, and compares all that it claims with what comes of them."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Raw

from game.content.loader import Library
from game.content.text import N_
from game.engine.codec import decoder, encode
from game.engine.commands import Command, Refusal
from game.engine.run import Run
from game.storage.campaign import Campaign
from game.storage.errors import Message, UserError, cause
from game.storage.loading import mod_changes, rule_changes
from game.storage.recorder import Recorder
from game.storage.replay import Replay, StoredMove

_RESULTS = ("outcome", "turns", "command_count", "ms", "tally", "pace")


class VerificationError(UserError):
    def __init__(self, *notices: Message, command: int | None = None) -> None:
        super().__init__(*notices)
        self.command = command
        """The first that differs, counted from 1."""


def verify(replay: Replay, library: Library, campaign: Campaign) -> None:
    """Raises `VerificationError` unless the replay holds."""
    if replay.developer:
        raise VerificationError(
            Message(N_("This is a developer's run, in which anything can be had for nothing."))
        )
    if changes := rule_changes(replay, library, campaign):
        raise VerificationError(
            *changes, *mod_changes(replay, library), Message(N_("It cannot be verified here."))
        )
    if replay.altered:
        raise VerificationError(Message(N_("The rules or the content changed in the middle of the run.")))
    try:
        run = campaign.start(library, replay.setup)
    except UserError as trouble:
        raise VerificationError(*trouble.notices) from None
    rerun = _Rerun(replay, Recorder(run, library))
    if rerun.new_difference():
        raise VerificationError(Message(N_("The start is not the one that this seed and difficulty give.")))
    for number, move in enumerate(replay.commands, 1):
        if difference := rerun.give(move):
            shown = bytes(move.command).decode(errors="replace")
            place = Message(N_("Command {number} differs: {command}."), number=number, command=shown)
            raise VerificationError(place, difference, command=number)
    if field := rerun.false_result():
        raise VerificationError(
            Message(N_("The file's `{field}` is not what its commands lead to."), field=field)
        )


class _Rerun:
    def __init__(self, replay: Replay, recorder: Recorder) -> None:
        assert recorder.run.journal
        self._replay, self._recorder = replay, recorder
        self._run: Run[Any, Any] = recorder.run
        self._journal = recorder.run.journal
        self._lines = self._turns = 0

    def give(self, stored: StoredMove) -> Message | None:
        """How the command differs from its record, if it does."""
        if stored.ms < self._recorder.ms:
            return Message(N_("Its time is earlier than that of the one before."))
        try:
            reply = self._run.do(decoder(Command, type(self._run.game))(stored.command), stored.ms)
        except Exception as error:  # Whatever a stranger's command makes the rules raise.
            return Message(N_("It cannot be played ({cause})."), cause=cause(error))
        if isinstance(reply, Refusal):
            return Message(N_("It cannot be played ({cause})."), cause=str(reply.reason))
        move = self._journal.moves[-1]
        if stored.hash not in (move.hash, None) or move.gains != stored.gains:
            return Message(N_("It leads to another state."))
        if (move.turn, move.chance, move.passed) != (stored.turn, stored.chance, stored.passed):
            return Message(N_("Its turn, its odds or its roll is not as recorded."))
        return self.new_difference()

    def new_difference(self) -> Message | None:
        """Compares the log lines and snapshots that have been made since the last call."""
        log, snapshots = self._journal.log, self._journal.snapshots
        lines, turns = slice(self._lines, len(log)), slice(self._turns, len(snapshots))
        self._lines, self._turns = len(log), len(snapshots)
        ours = [(entry.turn, encode(entry.event)) for entry in log[lines]]
        if not _alike(ours, [(entry.turn, entry.event) for entry in self._replay.log[lines]]):
            return Message(N_("The log tells of something else."))
        if not _alike(snapshots[turns], [(it.turn, it.state) for it in self._replay.snapshots[turns]]):
            return Message(N_("The snapshot of the next turn shows something else."))
        return None

    def false_result(self) -> str | None:
        replay, summary = self._replay, self._recorder.summary()
        migrated = not replay.commands or replay.commands[-1].hash is None
        holds = {name: getattr(replay, name) == getattr(summary, name) for name in _RESULTS} | {
            "hash": migrated or replay.hash == summary.hash,
            "log": len(replay.log) == self._lines,
            "snapshots": len(replay.snapshots) == self._turns,
            "state": _same_json(self._run.state, replay.state),
        }
        return next((name for name, held in holds.items() if not held), None)


def _alike(ours: Sequence[tuple[int, bytes]], theirs: Sequence[tuple[int, Raw]]) -> bool:
    return len(ours) == len(theirs) and all(
        turn == their_turn and _same_json(text, their_text)
        for (turn, text), (their_turn, their_text) in zip(ours, theirs, strict=True)
    )


def _same_json(ours: bytes, theirs: Raw) -> bool:
    """Spacing and escapes do not count: the file may have been through another tool."""
    try:
        return ours == bytes(theirs) or bool(msgspec.json.decode(ours) == msgspec.json.decode(theirs))
    except (ValueError, RecursionError):
        return False
