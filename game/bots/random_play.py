"""Defines a bot that gives random legal commands in any campaign."""

from collections import defaultdict
from typing import Any

from game.engine.commands import Command, Refusal
from game.engine.run import PlayerApi
from game.engine.streams import Stream


class RandomBot:
    def __init__(self, api: PlayerApi[Any, Any], seed: str, without: str | None = None) -> None:
        self._api = api
        self._stream = Stream(seed, "random bot")

    def choose(self) -> Command:
        """Draws a kind of command and then one of that kind, since most single commands are walks."""
        kinds: dict[type, list[Command]] = defaultdict(list)
        for command in self._api.offers():
            kinds[type(command)].append(command)
        for commands in self._stream.shuffled(kinds.values()):
            for command in self._stream.shuffled(commands):
                if not isinstance(self._api.plan(command), Refusal):
                    return command
        raise LookupError("no legal command is on offer")
