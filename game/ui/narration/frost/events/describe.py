"""Defines the one function that words any event."""

from collections.abc import Iterator
from functools import singledispatch
from typing import TypeAlias

from game.engine.commands import Event
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.spans import Line

Lines: TypeAlias = Iterator[Line]


@singledispatch
def describe_event(event: Event, words: GameLexicon) -> Lines:
    """Yields an event's log lines. The view is today's, so it may be asked only for names."""
    raise NotImplementedError(f"{type(event).__name__} has no words")
