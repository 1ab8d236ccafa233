"""Defines the bots, each of which is the game's own planner with a strategy."""

from msgspec.structs import replace

from game.engine.commands import Command
from game.engine.run import PlayerApi
from game.frost.ai.planner import next_move
from game.frost.ai.strategy import Strategy
from game.frost.preview import Preview
from game.frost.view import View

_CAREFUL = Strategy(kindness=0, robbery=12, cruelty=0)
_WITHOUT = {
    "rerolls": replace(_CAREFUL, rerolls="no_energy"),
    "thrift": replace(_CAREFUL, rerolls="all_energy"),
}
MECHANISMS = tuple(_WITHOUT)
"""Without `rerolls` it never spends Energy on one; without `thrift` it always does."""


class FrostBot:
    def __init__(self, api: PlayerApi[View, Preview], strategy: Strategy) -> None:
        self._api, self._strategy = api, strategy

    def choose(self) -> Command:
        return next_move(self._api, self._strategy).command


def advised(api: PlayerApi[View, Preview], seed: str, without: str | None = None) -> FrostBot:
    """Returns a bot that does exactly what the screen advises."""
    return FrostBot(api, Strategy())


def careful(api: PlayerApi[View, Preview], seed: str, without: str | None = None) -> FrostBot:
    """Returns a bot that plays only to win: it helps people when that pays, and robs them at need."""
    return FrostBot(api, _WITHOUT[without] if without else _CAREFUL)


def reckless(api: PlayerApi[View, Preview], seed: str, without: str | None = None) -> FrostBot:
    """Returns a bot that never rerolls and ignores the cold."""
    return FrostBot(api, replace(_CAREFUL, minds_cold=False, rerolls="never"))
