"""The cheapest way between two lots, whatever a move is and whatever it costs."""

import heapq
from collections.abc import Callable, Iterable


def cheapest_route(
    start: int, goal: int, moves: Callable[[int], Iterable[tuple[int, int]]]
) -> list[int] | None:
    """The stops after the start. `moves` gives each lot one move away, with the cost of that move."""
    came_from: dict[int, int] = {}
    frontier = [(0, start, start)]
    while frontier:
        cost, lot, previous = heapq.heappop(frontier)
        if lot in came_from:
            continue
        came_from[lot] = previous
        if lot == goal:
            stops = []
            while lot != start:
                stops.append(lot)
                lot = came_from[lot]
            return stops[::-1]
        for stop, price in moves(lot):
            if stop not in came_from:
                heapq.heappush(frontier, (cost + price, stop, lot))
    return None
