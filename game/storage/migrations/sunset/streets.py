"""Reads the streets of a stored city."""

from collections import defaultdict
from typing import Any


def neighbours_in(town: dict[str, Any]) -> dict[int, list[int]]:
    """Returns the lots to which enemies can walk from each lot."""
    width, height, river, bridges = (town["layout"][it] for it in ("width", "height", "river", "bridges"))
    blocked, neighbours = set(map(tuple, town["blocked"])), defaultdict(list)
    for lot in range(len(town["noise"])):
        y, x = divmod(lot, width)
        south = [lot + width] * (y + 1 < height)
        east = [lot + 2] * (y in bridges) if x + 1 == river else [lot + 1] * (x + 1 < width)
        for other in () if x == river else east + south:
            if (lot, other) not in blocked:
                neighbours[lot].append(other)
                neighbours[other].append(lot)
    return neighbours


def distances_from(start: int, neighbours: dict[int, list[int]]) -> dict[int, int]:
    distances, queue = {start: 0}, [start]
    for lot in queue:
        for other in neighbours[lot]:
            if other not in distances:
                distances[other] = distances[lot] + 1
                queue.append(other)
    return distances
