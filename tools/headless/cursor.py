"""Finds the arrow keys that take the map's cursor to a lot, on a city of any shape."""

from game.city.streets import Layout
from game.ui.screens.common.city_map import move_cursor

_ARROWS = {"right": (1, 0), "left": (-1, 0), "down": (0, 1), "up": (0, -1)}


def arrows_to(layout: Layout, start: int, goal: int) -> list[str]:
    ways: dict[int, list[str]] = {start: []}
    queue = [start]
    while goal not in ways:
        lot = queue.pop(0)
        for name, way in _ARROWS.items():
            if (reached := move_cursor(layout, lot, *way)) not in ways:
                ways[reached] = [*ways[lot], name]
                queue.append(reached)
    return ways[goal]
