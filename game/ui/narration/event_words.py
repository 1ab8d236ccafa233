"""Keeps the words, the topic and the sound of each kind of event. Each campaign has one such registry."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from game.engine.commands import Event
from game.ui.narration.narrator import Topic
from game.ui.spans import Line

L = TypeVar("L")

Lines: TypeAlias = Iterator[Line]
Describe: TypeAlias = Callable[[Any, L], Lines]
"""Yields an event's log lines. The lexicon's view is today's, so it may be asked only for names."""


class EventWords(Struct, Generic[L], frozen=True):
    describe: Describe[L]
    topic: Topic
    """The log's filter shows the event under this topic."""
    sound: str | None
    """This is an effect in `assets/sounds/`."""


class EventRegistry(dict[type[Event], EventWords[L]]):
    def describes(self, topic: Topic, sound: str | None = None) -> Callable[[Describe[L]], object]:
        """Registers a function as the words of the event that its `event` parameter is annotated with."""

        def register(describe: Describe[L]) -> object:
            self[describe.__annotations__["event"]] = EventWords(describe, topic, sound)
            return describe

        return register
