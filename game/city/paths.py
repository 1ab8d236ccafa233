"""The cheapest ways from one lot, whatever a move is and whatever it costs."""

import heapq
from collections.abc import Callable, Iterable
from math import inf


class Routes:
    """It searches no farther than the goal that it is asked for, and goes on from there for the next."""

    def __init__(self, start: int, moves: Callable[[int], Iterable[tuple[int, int]]]) -> None:
        """`moves` gives each lot one move away, with the cost of that move."""
        self._start, self._moves = start, moves
        self._frontier = [(0, start, start)]
        self._least = {start: 0}
        self._came_from: dict[int, int] = {}

    def to(self, goal: int) -> list[int] | None:
        """The stops after the start."""
        while goal not in self._came_from:
            if not self._frontier:
                return None
            self._settle(*heapq.heappop(self._frontier))
        stops = []
        while goal != self._start:
            stops.append(goal)
            goal = self._came_from[goal]
        return stops[::-1]

    def _settle(self, cost: int, lot: int, previous: int) -> None:
        if lot in self._came_from:
            return
        self._came_from[lot], least = previous, self._least
        for stop, price in self._moves(lot):
            if cost + price <= least.get(stop, inf):
                least[stop] = cost + price
                heapq.heappush(self._frontier, (cost + price, stop, lot))
