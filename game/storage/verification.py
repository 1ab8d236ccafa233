"""Plays a replay's commands again, and compares all that it claims with what comes of them."""

from collections.abc import Sequence
from datetime import UTC, timedelta
from typing import Any

import msgspec
from msgspec import Raw

from game.content.loader import Library
from game.content.text import N_
from game.engine.codec import decoder, encode, without_looks
from game.engine.commands import Command, Refusal
from game.engine.run import Run
from game.storage.campaign import Campaign
from game.storage.errors import Message, UserError
from game.storage.loading import rule_changes
from game.storage.recorder import Recorder
from game.storage.replay import ModFiles, Replay, StoredMove, Summary
from game.storage.run_mods import mod_changes
from game.storage.seeds import could_be_random, day_of

_RESULTS = ("outcome", "turns", "command_count", "ms", "tally", "pace", "facts")


class VerificationError(UserError):
    def __init__(self, *messages: Message, command: int | None = None) -> None:
        super().__init__(*messages)
        self.command = command
        """This is the first command that differs, counted from 1."""


def verify(replay: Replay, library: Library, campaign: Campaign) -> Summary:
    """Returns the summary that the replay's commands lead to. Raises `VerificationError` unless it holds."""
    recorder = Recorder(start_again(replay, replay.mod_files, library, campaign), library)
    rerun = _Rerun(replay, recorder)
    if rerun.new_difference():
        raise VerificationError(Message(N_("The start is not the one that this seed and difficulty give.")))
    for number, move in enumerate(replay.commands, 1):
        if difference := rerun.give(move):
            raise command_differs(number, move.command, difference)
    if field := rerun.false_result():
        raise false_field(field)
    return recorder.summary()


def start_again(head: Summary, mod_files: ModFiles, library: Library, campaign: Campaign) -> Run[Any, Any]:
    """Starts the run that a head tells of. Raises `VerificationError` if no commands could bear it out."""
    if head.developer:
        raise VerificationError(
            Message(N_("This is a developer's run, in which anything can be had for nothing."))
        )
    if misfit := _category_misfit(head):
        raise VerificationError(misfit)
    try:
        run = campaign.start(library, head.setup)
    except UserError as error:
        raise VerificationError(*error.messages) from None
    if changes := rule_changes(head, library, campaign):
        raise VerificationError(
            *changes, *mod_changes(head, mod_files, library.mods), Message(N_("It cannot be verified here."))
        )
    if head.altered:
        raise VerificationError(Message(N_("The rules or the content changed in the middle of the run.")))
    return run


def give_again(run: Run[Any, Any], command: Raw, ms: int) -> Message | None:
    """Gives a stored command, or tells why it cannot be given."""
    try:
        reply = run.do(decoder(Command, type(run.game))(command), ms)
    except msgspec.DecodeError as error:
        return Message(N_("It cannot be played ({cause})."), cause=str(error))
    except Exception:  # A stranger's command can make the rules raise anything.
        return Message(N_("It cannot be played."))
    if isinstance(reply, Refusal):
        return Message(N_("It cannot be played ({cause})."), cause=str(reply.reason))
    return None


def command_differs(number: int, command: Raw, difference: Message) -> VerificationError:
    shown = bytes(command).decode(errors="replace")
    place = Message(N_("Command {number} differs: {command}."), number=number, command=shown)
    return VerificationError(place, difference, command=number)


def false_field(field: str) -> VerificationError:
    return VerificationError(
        Message(N_("The file's `{field}` is not what its commands lead to."), field=field)
    )


def _category_misfit(run: Summary) -> Message | None:
    if run.category == "random" and not could_be_random(run.seed):
        return Message(N_("It claims a random seed, but the game draws no seed like this one."))
    if run.category != "daily":
        return None
    if (day := day_of(run.seed)) is None:
        return Message(N_("It claims a daily seed, but this is no day's seed."))
    # The date is that of the last command. A run may pass midnight, and a continued one any time at all.
    days_late = (run.date.astimezone(UTC).date() - day).days
    if days_late < 0 or (days_late > 1 + timedelta(milliseconds=run.ms).days and not run.continued):
        return Message(N_("It claims a daily seed, but it was played on another day."))
    return None


class _Rerun:
    def __init__(self, replay: Replay, recorder: Recorder) -> None:
        self._replay, self._recorder = replay, recorder
        self._run: Run[Any, Any] = recorder.run
        self._journal = recorder.journal
        self._lines = self._turns = 0

    def give(self, stored: StoredMove) -> Message | None:
        """Tells how the command differs from its record, if it does."""
        if stored.ms < self._recorder.ms:
            return Message(N_("Its time is earlier than that of the one before."))
        if refusal := give_again(self._run, stored.command, stored.ms):
            return refusal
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
            "turned": bool(replay.turned) == bool(summary.turned),  # A mod of words may change the name.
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
    """Compares two JSON texts, whatever their spacing, escapes and names."""
    try:
        return ours == bytes(theirs) or bool(_comparable(ours) == _comparable(bytes(theirs)))
    except (ValueError, RecursionError):
        return False


def _comparable(text: bytes) -> object:
    return msgspec.json.decode(without_looks(encode(msgspec.json.decode(text))))
