"""The map: each lot lit as a tile, with whoever stands on it, and the tiles set side by side."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from msgspec import Struct

from game.ui.art.easel import Easel
from game.ui.art.layers import Decal, Layer, Pixels, copied, film, overlap, with_decals
from game.ui.art.lighting import Fogs, Lamps, Lighting, Tile
from game.ui.art.lots import Site, premises_of
from game.ui.art.people import People, crowd
from game.ui.art.picture import LOT_HEIGHT, LOT_WIDTH, CityPicture, Fog, LotPicture, Squad

Blocks: TypeAlias = tuple[tuple[str, str], ...]
"""Each is `block` or `detour`, and `east` or `south`."""

_SIGHT: Fogs = ("scouted", "stale")


class Patch(Struct, frozen=True):
    """All that decides how one lot of the map looks."""

    tile: Tile
    fogs: Fogs
    lamps: Lamps
    blocks: Blocks
    enemies: tuple[str, ...]
    squads: tuple[Squad, ...]


class City:
    def __init__(self, easel: Easel, people: People) -> None:
        self._easel, self._people, self._lighting = easel, people, Lighting(easel)
        self._last: tuple[CityPicture, Pixels] | None = None
        self._patch = lru_cache(maxsize=512)(self._paint_patch)
        self._block = lru_cache(maxsize=32)(self._cut_block)
        self._enemy = lru_cache(maxsize=512)(self._cut_enemy)
        self._squads = lru_cache(maxsize=32)(lambda squads: film(people.squads(squads)))

    def paint(self, city: CityPicture) -> Pixels:
        """Returns a new array, without the marks.

        It starts from the last map that was painted, since a large city has more lots than the caches hold.
        """
        changed: Collection[int]
        if self._last and _setting(self._last[0]) == _setting(city):
            pixels, changed = self._last[1].copy(), _changed_lots(city, self._last[0])
        else:
            pixels = np.empty((city.height * LOT_HEIGHT, city.width * LOT_WIDTH, 3), np.uint8)
            changed = range(len(city.lots))
        for index, patch in _patches(city, changed):
            x, y = city.corner(index)
            pixels[y : y + LOT_HEIGHT, x : x + LOT_WIDTH] = self._patch(patch)
        self._last = city, pixels
        return pixels.copy()

    def _paint_patch(self, patch: Patch) -> Pixels:
        pixels = self._lighting.light(patch.tile, patch.fogs, patch.lamps)
        if patch.blocks or patch.enemies:
            fog, season = patch.fogs[0], patch.tile.site.season
            decals = [
                *(self._block(f"pileup_{side}", season, fog) for _, side in patch.blocks),
                *(self._enemy(kind, place, fog) for kind, place in crowd(patch.enemies)),
                *(self._block(f"{barrier}_{side}", season, fog) for barrier, side in patch.blocks),
            ]
            pixels = with_decals(pixels, decals)
        return self._squads(patch.squads).over(pixels) if patch.squads else pixels

    def _cut_block(self, name: str, season: str, fog: Fog) -> Decal:
        return self._faded(fog, self._easel.sprite(name, season))

    def _cut_enemy(self, kind: str, place: int, fog: Fog) -> Decal:
        return self._faded(fog, *self._people.in_crowd(kind, place))

    def _faded(self, fog: Fog, sprite: Layer, x: int = 0, y: int = 0) -> Decal:
        """Figures ignore the hour, so that they can always be read, but fade with what is known."""
        there, here = overlap((LOT_HEIGHT, LOT_WIDTH), sprite.shape, x, y)
        layer = copied(sprite[here])
        layer[..., :3] *= np.minimum(self._easel.book.fog[fog].tint, 1, dtype=np.float32)
        return Decal(there, film(layer))


def _setting(city: CityPicture) -> tuple[object, ...]:
    """Returns all that affects how every lot looks."""
    return city.width, city.height, city.seed, city.river, city.bridges, city.light, city.season


def _changed_lots(city: CityPicture, last: CityPicture) -> set[int]:
    """Returns the lots that may look different. A lot's fog and its lamps reach its neighbours."""
    changed = set() if city.blocks == last.blocks else {*_blocks(city), *_blocks(last)}
    for index, (lot, before) in enumerate(zip(city.lots, last.lots, strict=True)):
        if lot != before:
            row, column = divmod(index, city.width)
            reach = int(
                not (lot and before) or (lot.fog, _brightness(lot)) != (before.fog, _brightness(before))
            )
            rows = range(max(0, row - reach), min(city.height, row + reach + 1))
            columns = range(max(0, column - reach), min(city.width, column + reach + 1))
            changed |= {y * city.width + x for y in rows for x in columns}
    return changed


def _patches(city: CityPicture, wanted: Collection[int]) -> Iterator[tuple[int, Patch]]:
    if not wanted:
        return
    width, height, blocks = city.width, city.height, _blocks(city)
    fogs: list[Fog] = [lot.fog if lot else "stale" for lot in city.lots]
    lit, dark = list(map(_brightness, city.lots)), [0.0] * (width + 2)
    lamps = [dark, *([0.0, *lit[first : first + width], 0.0] for first in range(0, len(lit), width)), dark]
    for index in wanted:
        lot, (row, column) = city.lots[index], divmod(index, width)
        east, south = int(column + 1 < width), width * (row + 1 < height)
        near = slice(column, column + 3)
        tile = Tile(
            Site(city.seed, city.season, column, row),
            premises_of(lot) if lot else None,
            column == city.river and row in city.bridges,
            city.light,
            width,
        )
        corners = fogs[index], fogs[index + east], fogs[index + south], fogs[index + east + south]
        around = (*lamps[row][near], *lamps[row + 1][near], *lamps[row + 2][near])
        figures = (lot.enemies, lot.squads) if lot else ((), ())
        yield index, Patch(tile, corners, around, blocks.get(index, ()), *figures)


def _brightness(lot: LotPicture | None) -> float:
    if lot is None:
        return 0.0
    if lot.fire or lot.floodlight or lot.campfire:
        return 1.5
    return 1.0 if lot.fog == "held" else 0.6 if lot.squads else 0.0


def _blocks(city: CityPicture) -> dict[int, Blocks]:
    """The pile-ups to draw on each tile. A lot owns the streets to its east and south."""
    found: dict[int, Blocks] = {}
    for block in city.blocks:
        lot, other = sorted((block.one, block.other))
        side = "east" if other == lot + 1 else "south"
        if other == lot + 2 and lot % city.width + 1 == city.river:
            lot, side = lot + 1, "south"
        found[lot] = (*found.get(lot, ()), ("detour" if block.detour else "block", side))
    return found
