"""What the maps of all campaigns have in common."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from zlib import crc32

from game.city.clock import Phase
from game.city.streets import Layout
from game.ui.art import Block, CityPicture, LotPicture, Painter
from game.ui.art.picture import Hour

_HOURS: dict[Phase, Hour] = {
    Phase.MORNING: "morning",
    Phase.AFTERNOON: "afternoon",
    Phase.EVENING: "evening",
    Phase.NIGHT: "night",
}


def surveyed(
    layout: Layout, seed: str, lots: Mapping[int, LotPicture], blocks: Iterable[Block], phase: Phase
) -> CityPicture:
    return CityPicture(
        tuple(map(lots.get, range(layout.width * layout.height))),
        layout.width,
        layout.height,
        crc32(seed.encode(errors="replace")),
        layout.river,
        layout.bridges,
        tuple(blocks),
        _HOURS[phase],
    )


def in_coming_lights(picture: CityPicture) -> list[CityPicture]:
    """This one and the next. An evening may pass through the night in one command."""
    hours = list(_HOURS.values()) * 2
    now = hours.index(picture.light)
    return [replace(picture, light=hour) for hour in hours[now : now + 2 + (picture.light == "evening")]]


def prepare_map(painter: Painter, picture: CityPicture, later: CityPicture | None = None) -> Iterator[object]:
    """`later` is the same city when what is known of it is a turn older."""
    for lit in (picture, *in_coming_lights(later or picture)[1:]):
        yield from painter.prepare_sightings(lit)
        yield from painter.prepare_light(lit)


def stepped(layout: Layout, lot: int, across: int, down: int) -> int:
    """Where a cursor goes: it jumps the river, and stops at the city's edge."""
    x, y = layout.place(lot)
    x, y = x + across * (2 if x + across == layout.river else 1), y + down
    return y * layout.width + x if 0 <= x < layout.width and 0 <= y < layout.height else lot
