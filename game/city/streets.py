"""Defines lots and the streets between them. A lot is its index in the grid, row by row."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import TypeAlias

from msgspec import Struct

Street: TypeAlias = tuple[int, int]
"""A street is the two lots that it joins, the lower first."""

LOT, WATER, BRIDGE, NOTHING = "#", "~", "=", "."
"""These are the kinds of terrain. A bridge with no water beside it is a stretch of road."""
SIDES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
WIDEST_ICE = 2


def street(one: int, other: int) -> Street:
    return (one, other) if one < other else (other, one)


class Layout(Struct, frozen=True, cache_hash=True, dict=True, omit_defaults=True):
    width: int
    height: int
    river: int | None
    """In a generated city the river fills this column, which has no lots. A drawn city has `terrain`."""
    bridges: tuple[int, ...]
    """A street joins that river's banks in each of these rows."""
    home: int
    terrain: tuple[str, ...] = ()
    """These are the rows of a drawn city: # is a lot, ~ water, = a bridge and . nothing."""
    entries: tuple[int, ...] = ()
    """If there are any, the dead enter the city on these lots alone."""

    @cached_property
    def cells(self) -> str:
        """Returns the terrain of every cell, row by row, however the city was made."""
        return "".join(self.terrain) or "".join(
            LOT if x != self.river else BRIDGE if y in self.bridges else WATER
            for y in range(self.height)
            for x in range(self.width)
        )

    def place(self, lot: int) -> tuple[int, int]:
        return lot % self.width, lot // self.width

    def lots(self) -> list[int]:
        return [cell for cell, terrain in enumerate(self.cells) if terrain == LOT]

    def beside(self, cell: int, across: int, down: int) -> int | None:
        """Returns the next cell that way, or None off the map."""
        x, y = cell % self.width + across, cell // self.width + down
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else None

    def beyond(self, cell: int, across: int, down: int, over: str) -> int | None:
        """Returns the first cell that way whose terrain is not among `over`, or None off the map."""
        found = self.beside(cell, across, down)
        while found is not None and self.cells[found] in over:
            found = self.beside(found, across, down)
        return found

    def beside_water(self, cell: int) -> bool:
        return any(self.cells[it] == WATER or self.over_water(it) for it in self._around(cell))

    def over_water(self, cell: int) -> bool:
        """Returns whether this is a bridge proper, and not a road."""
        return self.cells[cell] == BRIDGE and (
            not self.terrain or any(self.cells[it] == WATER for it in self._around(cell))
        )

    def bridge_ways(self, cell: int) -> tuple[bool, bool]:
        """Returns whether a bridge runs across, and whether down. One end may be off the map."""

        def runs(x: int, y: int) -> bool:
            ends = [self.beyond(cell, x * sign, y * sign, BRIDGE) for sign in (1, -1)]
            return {self.cells[end] for end in ends if end is not None} == {LOT}

        return runs(1, 0), runs(0, 1)

    def _around(self, cell: int) -> list[int]:
        return [it for way in SIDES.values() if (it := self.beside(cell, *way)) is not None]

    def on_edge(self, lot: int) -> bool:
        """Returns whether the dead enter the city here."""
        return lot in self._edge

    @cached_property
    def _edge(self) -> frozenset[int]:
        """Returns the entries, or else the lots that can be walked to from off the map, or else the shore."""
        reached = {
            lot
            for lot in self.lots()
            if any(self.beyond(lot, *way, NOTHING + BRIDGE) is None for way in SIDES.values())
        }
        return frozenset(self.entries or reached or filter(self.beside_water, self.lots()))

    def remoteness(self) -> dict[int, int]:
        """Returns how far each lot is from home: by the streets, or in a generated city by the grid."""
        if self.terrain:
            return network_of(self, ()).distances(self.home)
        home_x, home_y = self.place(self.home)
        return {lot: abs(lot % self.width - home_x) + abs(lot // self.width - home_y) for lot in self.lots()}

    def _facing(self, over: str) -> Iterator[Street]:
        """Yields the pairs of lots in a row or a column that have only such terrain between them, or none."""
        for lot in self.lots():
            for way in (SIDES["east"], SIDES["south"]):
                other = self.beyond(lot, *way, over)
                if other is not None and self.cells[other] == LOT:
                    yield lot, other

    def between(self, one: int, other: int) -> range:
        """Returns the cells between the two ends of a street or a crossing."""
        step = 1 if one // self.width == other // self.width else self.width
        return range(one + step, other, step)

    def crossings(self) -> list[Street]:
        """Returns every pair of lots that face each other over narrow water, bridged or not."""
        return [
            pair
            for pair in self._facing(WATER + BRIDGE)
            if 0 < len(gap := self.between(*pair)) <= WIDEST_ICE
            and all(self.cells[it] == WATER or self.over_water(it) for it in gap)
        ]

    def streets(self) -> list[Street]:
        """Returns the streets between neighbours, and then those over bridges of any length."""
        return sorted(self._facing(BRIDGE), key=lambda pair: bool(self.between(*pair)))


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
