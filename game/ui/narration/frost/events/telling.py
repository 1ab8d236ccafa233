"""The one function that words an event."""

from collections.abc import Iterator
from functools import singledispatch
from typing import TypeAlias

from game.engine.commands import Event
from game.ui.narration.frost.witness import Witness
from game.ui.spans import Line

Lines: TypeAlias = Iterator[Line]


@singledispatch
def tell(event: Event, words: Witness) -> Lines:
    """The view is today's, so it is asked for names only, never for how things stood."""
    raise NotImplementedError(f"{type(event).__name__} has no words")
