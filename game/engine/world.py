"""Holds one game's entities and components.

esper keeps its worlds in module globals, and this is the only file that knows. It adds what a game that is
saved and replayed needs: ids that survive loading, queries in a fixed order, and a lookup by lot.
"""

import itertools
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from operator import itemgetter
from typing import Any, ClassVar, TypeVar, overload

import esper
from msgspec import Struct

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
T = TypeVar("T")

_world_numbers = itertools.count()
_abandoned_worlds: list[str] = []


class Position(Struct, frozen=True):
    """Holds the lot that an entity is on. It is frozen, so that every move updates the index in `World`."""

    lot: int


def _by_lot(rows: Sequence[tuple[int, Position, A]]) -> dict[int, A]:
    return {position.lot: component for _, position, component in rows}


class Processor(esper.Processor):
    """A processor is a rule that runs as time passes, at one moment of the campaign's day."""

    moment: ClassVar[StrEnum]

    def process(self, game: Any, moment: StrEnum) -> None:
        if moment is self.moment and not game.outcome:
            self.run(game)

    def run(self, game: Any) -> None:
        raise NotImplementedError


class World:
    """Wraps an esper world. Every `entity` is a stable id of our own, since esper's change on loading."""

    def __init__(self, processors: Iterable[Processor] = ()) -> None:
        self.next_id = 1
        self._name = f"world {next(_world_numbers)}"
        self._esper_ids: dict[int, int] = {}
        self._stable_ids: dict[int, int] = {}
        self._entities_on: dict[int, set[int]] = defaultdict(set)
        self._queries: dict[tuple[type, ...], list[Any]] = {}
        self._indexes: dict[tuple[object, ...], tuple[object, Any]] = {}
        self._activate()
        # The garbage collector may run in the middle of an esper call, so it only leaves a note.
        weakref.finalize(self, _abandoned_worlds.append, self._name)
        while _abandoned_worlds:
            esper.delete_world(_abandoned_worlds.pop())
        for processor in processors:
            esper.add_processor(processor)

    def _activate(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    # Changing the world.

    def new_id(self) -> int:
        """Returns an id that nothing else in this game has had, or will have."""
        self.next_id += 1
        return self.next_id - 1

    def create(self, *components: object) -> int:
        entity = self.new_id()
        self._create_as(entity, components)
        return entity

    def restore(self, entities: Mapping[int, list[object]], next_id: int) -> None:
        """Fills an empty world with saved entities, under the ids that they were saved with."""
        for entity, components in entities.items():
            self._create_as(entity, components)
        self.next_id = next_id

    def _create_as(self, entity: int, components: Iterable[object]) -> None:
        self._activate()
        esper_id = esper.create_entity()
        self._esper_ids[entity], self._stable_ids[esper_id] = esper_id, entity
        for component in components:
            self.add(entity, component)

    def delete(self, entity: int) -> None:
        for kind in self._kinds_on(entity):
            self.remove(entity, kind)
        esper_id = self._esper_ids.pop(entity)
        del self._stable_ids[esper_id]
        esper.delete_entity(esper_id, immediate=True)

    def add(self, entity: int, component: object) -> None:
        """Gives the entity a component, in place of any that it has of that kind."""
        self.remove(entity, type(component))
        esper.add_component(self._esper_ids[entity], component)
        if isinstance(component, Position):
            self._entities_on[component.lot].add(entity)
        self._drop_cached_rows(entity, type(component))

    def remove(self, entity: int, kind: type) -> None:
        """Takes away the entity's component of that kind, if it has one."""
        if not self.has(entity, kind):
            return
        self._drop_cached_rows(entity, kind)
        component: object = esper.remove_component(self._esper_ids[entity], kind)
        if isinstance(component, Position):
            self._entities_on[component.lot].remove(entity)

    def move(self, entity: int, lot: int) -> None:
        self.add(entity, Position(lot))

    def _kinds_on(self, entity: int) -> set[type]:
        self._activate()
        components: tuple[object, ...] = esper.components_for_entity(self._esper_ids[entity])
        return set(map(type, components))

    def _drop_cached_rows(self, entity: int, changed: type) -> None:
        """Drops each cached result in which this component of this entity has a part."""
        kinds = self._kinds_on(entity)
        for query in [query for query in self._queries if changed in query and kinds.issuperset(query)]:
            del self._queries[query]

    # Reading one entity.

    def get(self, entity: int, kind: type[A]) -> A:
        """Returns the entity's component of that kind. Raises KeyError if it has none."""
        self._activate()
        return esper.component_for_entity(self._esper_ids[entity], kind)

    def find(self, entity: int, kind: type[A]) -> A | None:
        """Returns the entity's component of that kind, or None if it has none or does not exist."""
        self._activate()
        esper_id = self._esper_ids.get(entity)
        return None if esper_id is None else esper.try_component(esper_id, kind)

    def has(self, entity: int, kind: type) -> bool:
        return self.find(entity, kind) is not None

    def lot_of(self, entity: int) -> int:
        return self.get(entity, Position).lot

    # Reading many. A result is a snapshot, so the world may be changed while one is looped over.

    @overload
    def query(self, a: type[A], /) -> Sequence[tuple[int, A]]: ...

    @overload
    def query(self, a: type[A], b: type[B], /) -> Sequence[tuple[int, A, B]]: ...

    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> Sequence[tuple[int, A, B, C]]: ...

    def query(self, *kinds: type) -> Sequence[tuple[Any, ...]]:
        """Returns a row `(entity, a, b, ...)` for each entity that has all these kinds of component.

        The rows are sorted by id, because esper's own order changes when a game is loaded.
        """
        if kinds not in self._queries:
            self._activate()
            matches: list[Any]
            rows: list[tuple[Any, ...]]
            if len(kinds) == 1:  # Every command snapshots each kind alone, and this call is the quicker.
                matches = esper.get_component(kinds[0])
                rows = [(self._stable_ids[esper_id], found) for esper_id, found in matches]
            else:
                matches = esper.get_components(*kinds)
                rows = [(self._stable_ids[esper_id], *found) for esper_id, found in matches]
            self._queries[kinds] = sorted(rows, key=itemgetter(0))
        return self._queries[kinds]

    def only(self, kind: type[A]) -> A:
        """Returns the one component of a kind of which there is exactly one, such as the clock."""
        [(_, component)] = self.query(kind)
        return component

    def at(self, lot: int, kind: type[A]) -> list[tuple[int, A]]:
        """Returns the rows of `query(kind)` whose `Position` is this lot."""
        self._activate()
        return [
            (entity, component)
            for entity in sorted(self._entities_on[lot])
            if (component := esper.try_component(self._esper_ids[entity], kind)) is not None
        ]

    def by_lot(self, kind: type[A]) -> Mapping[int, A]:
        """Returns each lot's component, in order of id, for a kind of which a lot has one at most."""
        return self.index(_by_lot, Position, kind)

    def index(self, build: Callable[[Sequence[Any]], T], *kinds: type) -> T:
        """Returns `build(query(*kinds))`, and builds it again only when the query's rows have changed.

        `build` must not read a field that can change, since the world does not see that happen.
        """
        rows: Sequence[Any] = self._queries.get(kinds) or self.query(*kinds)
        built = self._indexes.get((build, kinds))
        if built is None or built[0] is not rows:
            built = self._indexes[build, kinds] = rows, build(rows)
        index: T = built[1]
        return index

    def process(self, game: object, moment: StrEnum) -> None:
        """Runs that moment's processors, in the order in which they were given."""
        self._activate()
        esper.process(game, moment)
