"""One game's entities. esper keeps its worlds in module globals; this is the only file that knows."""

import itertools
import weakref
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from enum import StrEnum
from operator import itemgetter
from typing import Any, ClassVar, TypeVar

import esper

C = TypeVar("C")

_numbers = itertools.count()
_abandoned: list[str] = []


class Processor(esper.Processor):
    """Something that happens as time passes, at one moment of the campaign's day."""

    moment: ClassVar[StrEnum]

    def process(self, game: Any, moment: StrEnum) -> None:
        if moment is self.moment and not game.outcome:
            self.run(game)

    def run(self, game: Any) -> None:
        raise NotImplementedError


class World:
    def __init__(self, processors: Iterable[Processor] = ()) -> None:
        self._name = f"world {next(_numbers)}"
        self.next_id = 1
        self._rows: dict[type, list[tuple[int, Any]]] = {}
        """esper drops its own lists, of every kind, whenever one entity comes or goes."""
        self._enter()
        # The collector may run in the middle of an esper call, so it only leaves a note.
        weakref.finalize(self, _abandoned.append, self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        for processor in processors:
            esper.add_processor(processor)

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def new_id(self) -> int:
        """An id that nothing in this game has had, or will have."""
        self.next_id += 1
        return self.next_id - 1

    def create(self, *components: object) -> int:
        entity = self._create(self.new_id(), components)
        for component in components:
            if (kind := type(component)) in self._rows:  # A new list, since the old may be being walked.
                self._rows[kind] = [*self._rows[kind], (entity, component)]
        return entity

    def _create(self, entity: int, components: Iterable[object]) -> int:
        self._enter()
        esper._entity_count = itertools.count(entity)  # esper has no public way to choose an id.
        return esper.create_entity(*components)

    def delete(self, entity: int) -> None:
        self._enter()
        for kind in map(type, esper.components_for_entity(entity)):
            if rows := self._rows.get(kind):
                at = bisect_left(rows, entity, key=itemgetter(0))
                self._rows[kind] = rows[:at] + rows[at + 1 :]
        esper.delete_entity(entity, immediate=True)

    def add(self, entity: int, component: object) -> None:
        self._enter()
        self._rows.pop(type(component), None)
        esper.add_component(entity, component)

    def remove(self, entity: int, kind: type) -> None:
        self._enter()
        esper.remove_component(entity, kind)
        self._rows.pop(kind, None)

    def get(self, entity: int, kind: type[C]) -> C:
        self._enter()
        return esper.component_for_entity(entity, kind)

    def find(self, entity: int, kind: type[C]) -> C | None:
        self._enter()
        return esper.try_component(entity, kind) if esper.entity_exists(entity) else None

    def each(self, kind: type[C]) -> list[tuple[int, C]]:
        """Sorted by id, since esper's own order would change on loading. Cached: do not change it."""
        if kind not in self._rows:
            self._enter()
            self._rows[kind] = sorted(esper.get_component(kind), key=itemgetter(0))
        return self._rows[kind]

    def only(self, kind: type[C]) -> C:
        [(_, component)] = self.each(kind)
        return component

    def process(self, game: object, moment: StrEnum) -> None:
        """Runs that moment's processors, in the order in which they were given."""
        self._enter()
        esper.process(game, moment)

    def restore(self, entities: Mapping[int, list[object]], next_id: int) -> None:
        for entity in sorted(entities):
            self._create(entity, entities[entity])
        self.next_id = next_id
        self._rows.clear()
