"""This builds the picture of either campaign's map, and moves a cursor over it."""

from collections.abc import Iterable, Mapping
from zlib import crc32

from game.city.clock import Phase
from game.city.streets import Layout
from game.ui.art import CityPicture, LotPicture, Roadblock
from game.ui.art.picture import Hour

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
        layout.river,
        layout.bridges,
        tuple(blocks),
        HOURS[phase],
    )


def move_cursor(layout: Layout, lot: int, across: int, down: int) -> int:
    """Returns the lot that the cursor moves to. It jumps the river, and stops at the city's edge."""
    x, y = layout.place(lot)
    x, y = x + across * (2 if x + across == layout.river else 1), y + down
    return y * layout.width + x if 0 <= x < layout.width and 0 <= y < layout.height else lot
