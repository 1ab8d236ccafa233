"""The record of a run so far: what a replay is made of."""

from dataclasses import dataclass, field

from msgspec import Struct

from game.engine.records import Command, Event


class Move(Struct, frozen=True, omit_defaults=True):
    command: Command
    turn: int
    ms: int
    """Playing time when it was given."""
    hash: str
    """Of the state after it."""
    chance: float | None = None
    """The odds that the player was shown."""
    passed: bool | None = None
    gains: tuple[int, ...] = ()
    """As `Game.gains` gave them after it."""


class Entry(Struct, frozen=True):
    """A line of the log."""

    turn: int
    event: Event


@dataclass
class Journal:
    moves: list[Move] = field(default_factory=list)
    log: list[Entry] = field(default_factory=list)
    snapshots: list[tuple[int, bytes]] = field(default_factory=list)
    """Each turn's number, and the state when the player first had a say in it."""
