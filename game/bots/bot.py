"""What a bot is."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple, Protocol

from game.engine.commands import Command
from game.engine.run import PlayerApi


class Bot(Protocol):
    def choose(self) -> Command:
        """A legal command. The API is all that it may look at."""


class BotKind(NamedTuple):
    make: Callable[[PlayerApi[Any, Any], str, str | None], Bot]
    mechanisms: Collection[str] = ()
    """What it can be told to do without."""

    def __call__(self, api: PlayerApi[Any, Any], seed: str, without: str | None = None) -> Bot:
        return self.make(api, seed, without)
