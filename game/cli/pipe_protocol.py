"""Reads what each line of the pipe asks for, and writes the reply."""

import codecs
import os
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct

from game.cli.campaigns import CAMPAIGN_MODULES
from game.content.text import N_, Catalogue
from game.engine.codec import decoder, encode
from game.engine.commands import Command, Event, Plan, Refusal
from game.engine.run import Reply
from game.storage.errors import Message, UnreadableFile, UserError, cause
from game.storage.recorder import Recorder
from game.storage.replay import read_replay
from game.ui.narration.narrator import Narrator
from game.ui.spans import plain

LONGEST_LINE = 1 << 20


class _Request(Struct):
    do: str


class _Save(_Request, forbid_unknown_fields=True):
    path: str


class PipeProtocol:
    def __init__(self, recorder: Recorder, tr: Catalogue) -> None:
        self._recorder, self._run, self._tr = recorder, recorder.run, tr

    def opening(self) -> bytes:
        """Its log is that of the turn so far."""
        assert self._run.journal
        turn = self._run.game.turn
        return self._reply(entry.event for entry in self._run.journal.log if entry.turn == turn)

    def answer(self, line: bytes) -> bytes:
        try:
            request = self._read(line)
            if isinstance(request, _Save):
                self._save(request.path)
                return self._reply()
        except UserError as error:
            return self._reply(error=error.worded(self._tr))
        match self._recorder.do(request, self._recorder.ms):
            case Reply(events, passed):
                return self._reply(events, passed)
            case Refusal() as refusal:
                return self._reply(error=plain(self._narrator().refusal(refusal)))

    def _read(self, line: bytes) -> Command | _Save:
        if len(line) > LONGEST_LINE:
            raise UserError(Message(N_("The line is too long.")))
        line = line.removeprefix(codecs.BOM_UTF8)
        try:
            if msgspec.json.decode(line, type=_Request).do == "save":
                return msgspec.json.decode(line, type=_Save)
            command: Command = decoder(Command, type(self._run.game))(line)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise UserError(Message(N_("The line is not a command ({cause})."), cause=str(error))) from None
        try:
            self._run.plan(command)
        except Exception:  # A plan only reads, so the game is as it was.
            raise UserError(Message(N_("The line is not a command that the game can read."))) from None
        return command

    def _save(self, name: str) -> None:
        try:
            path = Path(os.fsdecode(name.encode()))  # It is UTF-8, even in an ASCII locale.
            if path.is_file() and path.stat().st_size:
                read_replay(path)
            self._recorder.write(path)
        except UnreadableFile:
            message = N_("{name} is not a save that this release can read, so it was not replaced.")
            raise UserError(Message(message, name=name)) from None
        except (OSError, ValueError) as error:
            raise UserError(Message(N_("The game could not be saved: {cause}"), cause=cause(error))) from None

    def _narrator(self) -> Narrator:
        return CAMPAIGN_MODULES[self._run.game.setup.campaign].narrator(self._tr, self._run)

    def _reply(
        self, events: Iterable[Event] = (), passed: bool | None = None, error: str | None = None
    ) -> bytes:
        run, narrator = self._run, self._narrator()
        return encode(
            {
                "outcome": run.outcome,
                "hash": run.hash,
                "error": error,
                "passed": passed,
                "log": [plain(line) for event in events for line in narrator.event(event)],
                "view": run.view(),
                "options": [_option(narrator, command, plan) for command, plan in run.options()],
            }
        )


def _option(narrator: Narrator, command: Command, plan: Plan) -> dict[str, object]:
    return {"command": command, "label": plain(narrator.label(command)), **plan.odds()}
