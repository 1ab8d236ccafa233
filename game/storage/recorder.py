"""Puts a run into the format of `replay`, at a cost that does not grow with the run."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from game.content.loader import Library
from game.engine.codec import encode
from game.engine.commands import Command, Refusal
from game.engine.run import Reply, Run
from game.storage.compression import Piece, pack
from game.storage.files import write_atomically
from game.storage.migrations import VERSION
from game.storage.pace import GainTime, pace_of
from game.storage.replay import ModStamp, Summary


def stamps(library: Library) -> tuple[ModStamp, ...]:
    return tuple(ModStamp(mod.name, mod.version, mod.fingerprint) for mod in library.mods)


@dataclass
class _Array:
    """A JSON array that changes only at its end."""

    sealed: list[Piece]
    length: int = 0

    def pieces(self, items: Sequence[object], seal: bool) -> list[Piece]:
        fresh = items[self.length :]
        tail = [Piece(b"," if self.length else b"", encode(fresh)[1:-1])] if fresh else []
        pieces = self.sealed + tail
        if seal:
            self.sealed, self.length = pieces, len(items)
        return pieces


@dataclass
class Recorder:
    run: Run[Any, Any]
    library: Library
    continued: bool = False
    altered: bool = False
    last_good: list[Piece] = field(init=False)
    """The file as of the last command that went through `do`."""
    giving: Command | None = field(init=False, default=None)
    """The command under way. It stays set if the rules fail on it."""
    _commands: _Array = field(init=False, default_factory=lambda: _Array([Piece(b',"commands":[')]))
    _log: _Array = field(init=False, default_factory=lambda: _Array([Piece(b'],"log":[')]))
    _snapshots: list[Piece] = field(init=False, default_factory=list)
    _sealed_pace: tuple[GainTime, ...] = field(init=False, default=())

    def __post_init__(self) -> None:
        self.last_good = self.pieces()

    def do(self, command: Command, ms: int) -> Reply | Refusal:
        self.giving = command
        reply = self.run.do(command, ms)
        if not isinstance(reply, Refusal):
            self.last_good = self.pieces()
        self.giving = None
        return reply

    def undo(self) -> None:
        self.run.undo()
        self.last_good = self.pieces()

    @property
    def ms(self) -> int:
        """The playing time at the last command."""
        assert self.run.journal
        return self.run.journal.moves[-1].ms if self.run.journal.moves else 0

    def summary(self) -> Summary:
        run, game, setup = self.run, self.run.game, self.run.game.setup
        assert run.journal
        return Summary(
            version=VERSION,
            **asdict(setup),
            rules_version=game.rules_version,
            fingerprint=self.library.fingerprint(setup.campaign),
            mods=stamps(self.library),
            date=datetime.now(UTC),
            continued=self.continued,
            altered=self.altered,
            outcome=run.outcome,
            turns=game.turn,
            command_count=len(run.journal.moves),
            ms=self.ms,
            hash=run.hash,
            tally=game.summary(),
            pace=pace_of(run.journal.moves[self._commands.length :], self._sealed_pace),
        )

    def pieces(self) -> list[Piece]:
        """The whole file as it is now. It shares nothing with the run, so another thread may pack it."""
        run, journal = self.run, self.run.journal
        assert journal
        fresh = journal.snapshots[len(self._snapshots) :]
        for turn, state in fresh:
            comma = b"," if self._snapshots else b""
            self._snapshots.append(Piece(comma, b'{"turn":%d,"state":' % turn, state, b"}"))
        seal = bool(fresh) and not run.can_undo  # Once a turn, and only what can never be taken back.
        summary = self.summary()
        if seal:
            self._sealed_pace = summary.pace
        return [
            Piece(encode(summary)[:-1], b","),
            Piece(b'"state":', run.state),
            *self._commands.pieces(journal.moves, seal),
            *self._log.pieces(journal.log, seal),
            Piece(b'],"snapshots":['),
            *self._snapshots,
            Piece(b"]}"),
        ]

    def write(self, path: Path) -> None:
        """Raises OSError."""
        write_atomically(path, pack(self.pieces()))
