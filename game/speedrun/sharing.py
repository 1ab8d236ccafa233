"""This makes a run code of a replay, and a replay of a run code."""

from itertools import accumulate
from pathlib import Path

from msgspec.structs import replace

from game.content.loader import Library
from game.content.text import N_
from game.storage.campaign import Campaign
from game.storage.compression import LARGEST_TEXT
from game.storage.errors import Message, UnreadableFile, UserError
from game.storage.loading import rule_changes
from game.storage.recorder import Recorder
from game.storage.replay import MOST_LOG_LINES, MOST_TURNS, Replay, parse_replay
from game.storage.run_code import RunCode, write_code
from game.storage.run_mods import mod_changes
from game.storage.verification import (
    VerificationError,
    command_differs,
    false_field,
    give_again,
    start_again,
    verify,
)

_CLAIMS = ("outcome", "turns", "command_count", "ms", "hash")


def code_of(replay: Replay, library: Library, campaign: Campaign) -> str:
    """Raises `UserError` unless the replay verifies, since nobody could read the code of any other."""
    try:
        proven = verify(replay, library, campaign)
    except VerificationError as error:
        raise UserError(Message(N_("Only a run that verifies has a run code.")), *error.messages) from None
    return write_code(replace(proven, date=replay.date, continued=replay.continued), replay)


def replay_of(code: RunCode, library: Library, campaign: Campaign) -> Replay:
    """Plays the code's commands, which verifies it. Raises `VerificationError` unless it holds."""
    if changes := rule_changes(code, library, campaign):
        advice = N_("A run code plays only under its own rules and mods. The replay's file can be watched.")
        raise VerificationError(*changes, *mod_changes(code, {}, library.mods), Message(advice))
    run = start_again(code, {}, library, campaign)
    recorder = Recorder(run, library, continued=code.continued)
    log, snapshots = recorder.journal.log, recorder.journal.snapshots
    too_long = Message(N_("The run is longer than a replay may be."))
    for number, (command, ms) in enumerate(zip(code.commands, accumulate(code.pauses), strict=True), 1):
        if difference := give_again(run, command, ms):
            raise command_differs(number, command, difference)
        size = sum(len(state) for _, state in snapshots)
        if len(log) > MOST_LOG_LINES or len(snapshots) > MOST_TURNS or size > LARGEST_TEXT:
            raise VerificationError(too_long)
    try:
        replay = parse_replay(Path(), recorder.as_json())
    except UnreadableFile:
        raise VerificationError(too_long) from None
    if field := next((name for name in _CLAIMS if getattr(code, name) != getattr(replay, name)), None):
        raise false_field(field)
    return replace(replay, date=code.date)
