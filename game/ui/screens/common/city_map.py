"""This builds the picture of either campaign's map, and moves a cursor over it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import hypot
from zlib import crc32

from game.city.clock import Phase
from game.city.streets import BRIDGE, NOTHING, WATER, Layout
from game.ui.art import CityPicture, LotPicture, Roadblock
from game.ui.art.picture import Hour, Terrain

HOURS: dict[Phase, Hour] = {
    Phase.MORNING: "morning",
    Phase.AFTERNOON: "afternoon",
    Phase.EVENING: "evening",
    Phase.NIGHT: "night",
}


def build_city_picture(
    layout: Layout, seed: str, lots: Mapping[int, LotPicture], blocks: Iterable[Roadblock], phase: Phase
) -> CityPicture:
    return CityPicture(
        tuple(map(lots.get, range(layout.width * layout.height))),
        layout.width,
        layout.height,
        crc32(seed.encode(errors="replace")),
        terrain_of(layout),
        tuple(blocks),
        HOURS[phase],
    )


@lru_cache(maxsize=4)
def terrain_of(layout: Layout) -> tuple[Terrain, ...]:
    return tuple(
        Terrain(layout.over_water(cell), *layout.bridge_ways(cell)) if it == BRIDGE else Terrain(it == WATER)
        for cell, it in enumerate(layout.cells)
    )


def move_cursor(layout: Layout, lot: int, across: int, down: int) -> int:
    """Returns the next lot in a straight line, or else the nearest on that side, or else the same one."""
    if (ahead := layout.beyond(lot, across, down, WATER + BRIDGE + NOTHING)) is not None:
        return ahead
    x, y = layout.place(lot)
    offsets = {it: (layout.place(it)[0] - x, layout.place(it)[1] - y) for it in layout.lots()}
    that_side = [it for it, (right, below) in offsets.items() if right * across + below * down > 0]
    return min(that_side, key=lambda it: hypot(*offsets[it]), default=lot)
