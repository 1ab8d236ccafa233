"""Defines lots and the streets between them. A lot is its index in the grid, row by row."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

Street: TypeAlias = tuple[int, int]
"""A street is the two lots that it joins, the lower first."""


def street(one: int, other: int) -> Street:
    return (one, other) if one < other else (other, one)


class Layout(Struct, frozen=True, cache_hash=True):
    width: int
    height: int
    river: int | None
    """The river fills this column, which has no lots."""
    bridges: tuple[int, ...]
    """A street joins the two banks in each of these rows."""
    home: int

    def place(self, lot: int) -> tuple[int, int]:
        return lot % self.width, lot // self.width

    def lots(self) -> list[int]:
        return [lot for lot in range(self.width * self.height) if lot % self.width != self.river]

    def on_edge(self, lot: int) -> bool:
        x, y = self.place(lot)
        return x in (0, self.width - 1) or y in (0, self.height - 1)

    def crossings(self) -> list[Street]:
        """Returns every pair of lots that face each other over the river, bridged or not."""
        if self.river is None:
            return []
        return [(lot - 1, lot + 1) for lot in range(self.river, self.width * self.height, self.width)]

    def streets(self) -> Iterator[Street]:
        for lot in self.lots():
            x, y = self.place(lot)
            if x + 1 < self.width and x + 1 != self.river:
                yield lot, lot + 1
            if y + 1 < self.height:
                yield lot, lot + self.width
        yield from (crossing for row, crossing in enumerate(self.crossings()) if row in self.bridges)


class Network:
    """Says which lots lead to which, for one way of travelling."""

    def __init__(self, layout: Layout, closed: Iterable[Street] = (), extra: Iterable[Street] = ()) -> None:
        self.neighbours: dict[int, list[int]] = {lot: [] for lot in layout.lots()}
        for one, other in sorted((set(layout.streets()) - set(closed)) | set(extra)):
            self.neighbours[one].append(other)
            self.neighbours[other].append(one)

    def spread(
        self, sources: Iterable[int], reach: int | None = None, through: Callable[[int], bool] | None = None
    ) -> dict[int, int]:
        """Returns the distance of each lot from the nearest source, the nearest lot first.

        A lot that fails `through` can be reached, but not passed.
        """
        distances = dict.fromkeys(sources, 0)
        queue = list(distances)
        for lot in queue:
            distance = distances[lot]
            if distance == reach or (distance and through and not through(lot)):
                continue
            for neighbour in self.neighbours[lot]:
                if neighbour not in distances:
                    distances[neighbour] = distance + 1
                    queue.append(neighbour)
        return distances

    def around_all(self, sources: tuple[int, ...], reach: int | None) -> dict[int, int]:
        """Returns `spread(sources, reach)`. The result is cached, so it must not be changed."""
        return _spread(self, sources, reach)

    def around(self, source: int, reach: int | None) -> dict[int, int]:
        return _spread(self, (source,), reach)

    def distances(self, source: int) -> dict[int, int]:
        return self.around(source, None)

    def connected(self) -> bool:
        return len(self.distances(next(iter(self.neighbours)))) == len(self.neighbours)

    def path(self, start: int, goal: int, through: Callable[[int], bool] | None = None) -> list[int]:
        """Returns a shortest way, without its start. The goal must be reachable."""
        distances = self.spread([goal], through=through) if through else self.distances(goal)
        path = [start]
        while (here := path[-1]) != goal:
            closer = (lot for lot in self.neighbours[here] if distances.get(lot) == distances[here] - 1)
            path.append(next(lot for lot in closer if lot == goal or not through or through(lot)))
        return path[1:]


@lru_cache(maxsize=4096)
def _spread(network: Network, sources: tuple[int, ...], reach: int | None) -> dict[int, int]:
    return network.spread(sources, reach)


@lru_cache(maxsize=16)
def network_of(layout: Layout, closed: tuple[Street, ...], extra: tuple[Street, ...] = ()) -> Network:
    """Returns one shared network for equal streets, so that the distances found on it are kept."""
    return Network(layout, closed, extra)
