"""Puts a run into the format of `replay`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from msgspec import Raw
from msgspec.structs import asdict

from game.content.loader import Library
from game.engine.codec import encode
from game.engine.commands import Command, Refusal
from game.engine.run import Reply, Run
from game.storage.compression import pack
from game.storage.files import write_atomically
from game.storage.fingerprint import rules_fingerprint
from game.storage.migrations import VERSION
from game.storage.pace import pace_of
from game.storage.replay import LONGEST_NAME, MOST_FACTS, StoredTurn, Summary
from game.storage.run_mods import files_of, stamps_of


class Recorder:
    def __init__(
        self, run: Run[Any, Any], library: Library, *, continued: bool = False, altered: bool = False
    ) -> None:
        assert run.journal
        self.run, self.journal, self.library = run, run.journal, library
        self.continued, self.altered = continued, altered
        self.fingerprint = rules_fingerprint(run.game.content, run.game.setup.difficulty)
        self.command_under_way: Command | None = None
        """It stays set if the rules fail on it."""
        self.last_good = self.as_json()
        """This is the save as of the last command that went through `do`."""

    def do(self, command: Command, ms: int) -> Reply | Refusal:
        self.command_under_way = command
        reply = self.run.do(command, ms)
        if not isinstance(reply, Refusal):
            self.last_good = self.as_json()
        self.command_under_way = None
        return reply

    def undo(self) -> None:
        self.run.undo()
        self.last_good = self.as_json()

    @property
    def ms(self) -> int:
        """Returns the playing time at the last command."""
        return self.journal.moves[-1].ms if self.journal.moves else 0

    def summary(self) -> Summary:
        game = self.run.game
        events = [entry.event for entry in self.journal.log] if game.outcome else []
        facts = game.facts(events) if game.outcome else {}
        # A mod's ids have no limit, and the file must stay readable.
        kept = [name for name, count in facts.items() if count and len(name) <= LONGEST_NAME][:MOST_FACTS]
        return Summary(
            version=VERSION,
            **asdict(game.setup),
            rules_version=game.rules_version,
            fingerprint=self.fingerprint,
            mods=stamps_of(self.library.mods),
            date=datetime.now(UTC),
            continued=self.continued,
            altered=self.altered,
            outcome=game.outcome,
            turns=game.turn,
            command_count=len(self.journal.moves),
            ms=self.ms,
            hash=self.run.hash,
            tally=game.summary(),
            pace=pace_of(self.journal.moves),
            facts={name: facts[name] for name in kept},
            turned=game.turned_leader(events),
        )

    def as_json(self) -> bytes:
        """Returns the whole save as it is now."""
        body = {
            "state": Raw(self.run.state),
            "commands": self.journal.moves,
            "log": self.journal.log,
            "snapshots": [StoredTurn(turn, Raw(state)) for turn, state in self.journal.snapshots],
            "mod_files": {mod.name: files_of(mod) for mod in self.library.mods},
        }
        return encode(asdict(self.summary()) | body)

    def write(self, path: Path) -> None:
        """Raises OSError."""
        write_atomically(path, pack(self.as_json()))
