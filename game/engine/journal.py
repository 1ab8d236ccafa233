"""Records a run so far. A replay is made from this record."""

from msgspec import Struct, field

from game.engine.commands import Command, Event


class Move(Struct, frozen=True, omit_defaults=True):
    """A move is a command that was carried out, with what came of it."""

    command: Command
    turn: int
    ms: int
    """This is the playing time at which the command was given."""
    hash: str | None
    """This is the hash of the state after the command. A save of an earlier format brings none."""
    chance: float | None = None
    """These are the odds that the player was shown."""
    passed: bool | None = None
    gains: tuple[int, ...] = ()
    """This is what `Game.gains` returned after the command."""


class LogEntry(Struct, frozen=True):
    turn: int
    event: Event


class Journal(Struct):
    moves: list[Move] = field(default_factory=list)
    log: list[LogEntry] = field(default_factory=list)
    snapshots: list[tuple[int, bytes]] = field(default_factory=list)
    """Each holds a turn's number, and the state at the player's first choice in that turn."""
