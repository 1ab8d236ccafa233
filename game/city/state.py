"""Defines the base of every campaign's state: its content, its rules and its clock."""

from abc import ABC
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from game.city.clock import Clock
from game.city.variants import RuleChanges, variant_keys, with_changes
from game.effects.registry import set_membership
from game.effects.story import Story
from game.effects.triggers import TriggerChain
from game.engine.commands import Decision
from game.engine.game import Game, P, V


class CampaignContent(Protocol):
    def rules_at(self, difficulty: str) -> Any: ...

    @property
    def modifiers(self) -> Mapping[str, RuleChanges]: ...


C = TypeVar("C", bound=CampaignContent)
R = TypeVar("R")
D = TypeVar("D", bound=Decision)


class CityState(Game[V, P], ABC, Generic[V, P, C, R]):
    """Takes a campaign's view, preview, content and rules as its type parameters."""

    content: C
    clock: Clock

    @cached_property
    def modifiers(self) -> tuple[str, ...]:
        """Returns the keys of all that is in force for the whole group: the setup's, and those acquired."""
        acquired = [key for _, story in self.world.query(Story) for key in story.acquired]
        keys = [*variant_keys(self.content, self.setup), *acquired]
        return tuple([key for key in keys if key in self.content.modifiers])

    @cached_property
    def rules(self) -> R:
        changes = [self.content.modifiers[key] for key in self.modifiers]
        rules: R = with_changes(self.content.rules_at(self.setup.difficulty), changes)
        return self.fitted_to_city(rules)

    def fitted_to_city(self, rules: R) -> R:
        """Lets a campaign change the rules that a small city could not meet."""
        return rules

    def acquire(self, key: str) -> None:
        """Puts a modifier in force, such as "projects.bells"."""
        self._set_acquired(key, present=True)

    def release(self, key: str) -> None:
        self._set_acquired(key, present=False)

    def _set_acquired(self, key: str, *, present: bool) -> None:
        set_membership(self.world.only(Story).acquired, key, present=present)
        for derived in ("modifiers", "rules"):
            vars(self).pop(derived, None)

    def variants(self) -> dict[str, int | str]:
        """Returns the ids of the city and the omen, and the level, for a summary."""
        return {
            "city": self.variant("cities") or "",
            "omen": self.setup.omen or "",
            "level": self.setup.level,
        }

    def variant(self, table: str) -> str | None:
        """Returns the id of the run's entry in "starts", "cities" or "omens"."""
        prefix = f"{table}."
        return next((key.removeprefix(prefix) for key in self.modifiers if key.startswith(prefix)), None)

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
