"""Finds the cheapest ways from one lot, for any kind of move and any cost of a stop."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush


class Routes:
    """Searches no farther than the goal that it is asked for, and goes on from there for the next goal."""

    def __init__(
        self, start: int, moves: Callable[[int], Iterable[int]], price: Callable[[int], int]
    ) -> None:
        """`moves` gives the lots one move away, and `price` what it costs to stop on one."""
        self._start, self._moves, self._price = start, moves, price
        self._frontier = [(0, start)]
        self._came_from = {start: start}

    def to(self, goal: int) -> list[int] | None:
        """Returns the stops after the start, or None if there is no way."""
        came_from, frontier = self._came_from, self._frontier
        while goal not in came_from:
            if not frontier:
                return None
            cost, lot = heappop(frontier)
            # A stop costs the same from any side, so the first way to it is the cheapest.
            for stop in self._moves(lot):
                if stop not in came_from:
                    came_from[stop] = lot
                    heappush(frontier, (cost + self._price(stop), stop))
        stops = []
        while goal != self._start:
            stops.append(goal)
            goal = came_from[goal]
        return stops[::-1]
