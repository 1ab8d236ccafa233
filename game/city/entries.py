"""Checks what both campaigns ask of the tables to which a mod can add: endings and resources."""

from collections.abc import Container, Iterable, Iterator

from game.content.model import Problem
from game.content.text import N_
from game.content.validation import MISSING
from game.engine.game import LOST

_LONGEST_ID = 100
"""An ending's id is stored as a run's outcome, which has a limit."""


def missing_entries(table: str, entries: Container[str], needed: Iterable[str]) -> Iterator[Problem]:
    return (Problem((table, name), MISSING) for name in needed if name not in entries)


def ending_id_problems(endings: Iterable[str]) -> Iterator[Problem]:
    for name in endings:
        if name == LOST or not 0 < len(name) <= _LONGEST_ID:
            message = N_("An ending's id has 1 to {most} characters, and is not `lost`.")
            yield Problem(("endings", name), message, most=_LONGEST_ID)
