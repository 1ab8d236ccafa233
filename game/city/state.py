"""Defines the base of every campaign's state: its content, its rules and its clock."""

from abc import ABC
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from game.city.clock import Clock
from game.effects.triggers import TriggerChain
from game.engine.commands import Decision
from game.engine.game import Game, P, V


class CampaignContent(Protocol):
    def rules_at(self, difficulty: str) -> Any: ...


C = TypeVar("C", bound=CampaignContent)
R = TypeVar("R")
D = TypeVar("D", bound=Decision)


class CityState(Game[V, P], ABC, Generic[V, P, C, R]):
    """Takes a campaign's view, preview, content and rules as its type parameters."""

    content: C
    clock: Clock

    @cached_property
    def rules(self) -> R:
        rules: R = self.content.rules_at(self.setup.difficulty)
        return rules

    @cached_property
    def trigger_chain(self) -> TriggerChain:
        return TriggerChain()

    @property
    def turn(self) -> int:
        return self.clock.turn

    def asked(self, kind: type[D]) -> D:
        """Returns the open question, for a command that `answers` that kind."""
        decision = self.decision
        assert isinstance(decision, kind)
        return decision
