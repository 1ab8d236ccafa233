"""Defines the events of checks and of work that is rolled for."""

from typing import Literal

from msgspec import Struct

from game.engine.commands import Event


class RolledDie(Struct, frozen=True):
    """Records one survivor's d10."""

    who: int
    face: int
    bonus: int


class Checked(Event, frozen=True):
    purpose: str
    die: RolledDie
    difficulty: int
    passed: bool
    spare: bool = False
    """Nobody ordered it: it filled spare time."""


class Worked(Event, frozen=True):
    task: Literal["capture", "rescue", "cure", "radio"]
    lot: int
    dice: tuple[RolledDie, ...]
    done: int
    needed: int
    medicine: int = 0
    """An operation's first work spent this much."""


class WorkSetBack(Event, frozen=True):
    lot: int
    done: int
