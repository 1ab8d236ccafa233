"""Defines the interface of a bot."""

from collections.abc import Callable, Collection
from typing import Any, Protocol

from msgspec import Struct

from game.engine.commands import Command
from game.engine.run import PlayerApi


class Bot(Protocol):
    def choose(self) -> Command:
        """Returns a legal command. A bot may look at nothing but its `PlayerApi`."""


class BotKind(Struct, frozen=True):
    make: Callable[[PlayerApi[Any, Any], str, str | None], Bot]
    mechanisms: Collection[str] = ()
    """The values that `simulate --without` accepts for this bot."""

    def __call__(self, api: PlayerApi[Any, Any], seed: str, without: str | None = None) -> Bot:
        return self.make(api, seed, without)
