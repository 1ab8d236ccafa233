"""Helps every campaign to take out of a loaded state whatever its content no longer has."""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from typing import Protocol

from msgspec import Struct

from game.city.blueprint import Blueprint
from game.city.validate_state import UnknownId, records_in
from game.effects.story import Story
from game.engine.commands import Step


class _Building(Protocol):
    kind: str
    district: str


class MissingContent:
    """Collects each id that the live game needs, and the content lacks."""

    def __init__(self) -> None:
        self.ids: dict[str, None] = {}

    def lacks(self, known: Container[str], name: str | None) -> bool:
        """Tells whether the id is gone, and notes it if so."""
        if name is None or name in known:
            return False
        self.ids[name] = None
        return True

    def filter(self, known: Container[str], names: Iterable[str]) -> list[str]:
        return [name for name in names if not self.lacks(known, name)]

    def or_else(self, known: Container[str], name: str, substitute: str) -> str:
        return substitute if self.lacks(known, name) else name

    def fit_building(
        self, building: _Building, city: Blueprint, kinds: Container[str], *, home: bool
    ) -> None:
        """Replaces a kind that is gone with the commonest in the building's district."""
        if building.district not in city.districts:  # Once the city is built, only its picture depends on it.
            building.district = next(iter(city.districts))
        [(commonest, _)] = Counter(city.districts[building.district].buildings).most_common(1)
        building.kind = self.or_else(kinds, building.kind, city.home if home else commonest)

    def drop_sequels(self, story: Story, scenes: Container[str]) -> None:
        story.sequels = [sequel for sequel in story.sequels if not self.lacks(scenes, sequel.scene)]

    def drop_acquired(self, story: Story, modifiers: Container[str]) -> None:
        story.acquired = self.filter(modifiers, story.acquired)

    def is_stale(self, step: Step, check: Callable[[Struct], None]) -> bool:
        """Tells whether a step names something that is gone, by the campaign's own check of a step."""
        try:
            for part in records_in(step):
                check(part)
        except UnknownId as error:
            if isinstance(error.id, str):  # Otherwise it is an entity, whose kind has been noted already.
                self.lacks((), error.id)
            return True
        return False
