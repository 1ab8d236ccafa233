"""The map: each lot composed and lit as a tile, and the tiles set side by side."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from game.ui.art.book import Light
from game.ui.art.canvas import (
    COVER,
    SHINE,
    Layer,
    Pixels,
    develop,
    edge,
    lay,
    overlap,
    pool,
    saturated,
    stencil,
)
from game.ui.art.easel import Easel
from game.ui.art.lots import Lots, Site
from game.ui.art.people import People
from game.ui.art.picture import LOT_HEIGHT, LOT_WIDTH, CityPicture, Fog, Hour, LotPicture

Fogs: TypeAlias = tuple[Fog, ...]
"""Of a lot, then of those to its east, south and south-east."""
Lamps: TypeAlias = tuple[float, ...]
"""How much light each of the nine lots around and on a tile gives, row by row."""
Blocks: TypeAlias = tuple[tuple[str, str], ...]
"""Each is `block` or `detour`, and `east` or `south`."""

_LAMP_REACH = 44
# Fog turns into the neighbour's across the street between them.
_EASTWARD = np.clip((np.arange(LOT_WIDTH, dtype=np.float32) - 42) / 8, 0, 1)[None, :, None]
_SOUTHWARD = np.clip((np.arange(LOT_HEIGHT, dtype=np.float32) - 33) / 7, 0, 1)[:, None, None]


class Tile(NamedTuple):
    """All that decides how one tile looks."""

    site: Site
    lot: LotPicture | None
    bridged: bool
    blocks: Blocks
    hour: Hour
    city_width: int
    fogs: Fogs
    lamps: Lamps


class City:
    def __init__(self, easel: Easel, people: People) -> None:
        self._easel, self._people, self._lots = easel, people, Lots(easel)
        self._tile = lru_cache(maxsize=2048)(self._paint_tile)
        self._fog = lru_cache(maxsize=256)(self._blend_fog)
        self._lamplight = lru_cache(maxsize=256)(self._sum_lamps)

    def paint(self, city: CityPicture) -> Pixels:
        """A new array, without the marks."""
        width, height = city.width, city.height
        pixels = np.empty((height * LOT_HEIGHT, width * LOT_WIDTH, 3), dtype=np.uint8)
        fogs: list[Fog] = [lot.fog if lot else "stale" for lot in city.lots]
        lamps = [[0.0] * (width + 2) for _ in range(height + 2)]
        for index, lot in enumerate(city.lots):
            lamps[index // width + 1][index % width + 1] = _brightness(lot)
        blocks = _blocks(city)
        for index, lot in enumerate(city.lots):
            row, column = divmod(index, width)
            east, south = int(column + 1 < width), width * (row + 1 < height)
            near = slice(column, column + 3)
            tile = Tile(
                Site(city.seed, city.season, column, row),
                lot,
                column == city.river and row in city.bridges,
                blocks.get(index, ()),
                city.light,
                width,
                (fogs[index], fogs[index + east], fogs[index + south], fogs[index + east + south]),
                (*lamps[row][near], *lamps[row + 1][near], *lamps[row + 2][near]),
            )
            x, y = column * LOT_WIDTH, row * LOT_HEIGHT
            pixels[y : y + LOT_HEIGHT, x : x + LOT_WIDTH] = self._tile(tile)
        return pixels

    def _paint_tile(self, tile: Tile) -> Pixels:
        lot, site = tile.lot, tile.site
        layer = self._scenery(tile, lot) if lot else self._lots.river(site, tile.bridged).copy()
        self._light(layer, tile)
        for _, side in tile.blocks:
            lay(layer, self._easel.sprite(f"pileup_{side}", site.season) * self._dimmed(tile.fogs[0]))
        if lot and lot.enemies:
            lay(layer, self._people.crowd(lot.enemies) * self._dimmed(lot.fog))
        for barrier, side in tile.blocks:
            lay(layer, self._easel.sprite(f"{barrier}_{side}", site.season) * self._dimmed(tile.fogs[0]))
        if lot and lot.squads:
            lay(layer, self._people.squads(lot.squads))
        return develop(layer)

    def _scenery(self, tile: Tile, lot: LotPicture) -> Layer:
        light = self._daylight(tile)
        layer = self._lots.ground(tile.site, lot.district).copy()
        structures = self._lots.structures(tile.site, lot)
        lay(layer, stencil(structures[..., COVER], self._easel.ink("shadow")), light.shadow, 2)
        structures[edge(structures, 0, -1), :3] += np.array(light.rim, dtype=np.float32)
        lay(layer, structures)
        return layer

    def _daylight(self, tile: Tile) -> Light:
        return self._easel.season(tile.site.season).light.get(tile.hour, self._easel.book.light[tile.hour])

    def _light(self, layer: Layer, tile: Tile) -> None:
        light = self._daylight(tile)
        across = (tile.site.column + np.arange(LOT_WIDTH, dtype=np.float32) / LOT_WIDTH) / tile.city_width
        west, east, haze = np.array([light.west, light.east, light.haze], dtype=np.float32)
        fog = self._fog(tile.fogs, tile.site.season)
        rgb, shine = layer[..., :3], layer[..., SHINE, None]
        lit = saturated(rgb, fog[..., 3:]) * fog[..., :3] * (west + (east - west) * across[:, None]) + haze
        lit += (rgb * 0.85 + 0.1) * np.clip(1 - lit, 0, 1) * self._lamplight(tile.lamps) * light.lamps
        layer[..., :3] = lit + (rgb - lit) * shine

    def _dimmed(self, fog: Fog) -> Layer:
        """Figures ignore the hour, so that they can always be read, but fade with what is known."""
        tint = np.minimum(self._easel.book.fog[fog].tint, 1)
        return np.array([*tint, 1, 1], dtype=np.float32)

    def _blend_fog(self, fogs: Fogs, season: str) -> Layer:
        """Tint and saturation for each pixel."""
        grades = [*(self._easel.book.fog[fog] for fog in fogs), self._easel.season(season).grade]
        own, east, south, corner, year = np.array([[*g.tint, g.saturation] for g in grades], dtype=np.float32)
        upper, lower = own + (east - own) * _EASTWARD, south + (corner - south) * _EASTWARD
        return np.asarray((upper + (lower - upper) * _SOUTHWARD) * year, dtype=np.float32)

    def _sum_lamps(self, lamps: Lamps) -> Layer:
        total = np.zeros((LOT_HEIGHT, LOT_WIDTH), dtype=np.float32)
        for index, strength in enumerate(lamps):
            x, y = (index % 3 - 1) * LOT_WIDTH + 22, (index // 3 - 1) * LOT_HEIGHT + 24
            there, here = overlap(total.shape, pool(_LAMP_REACH).shape, x - _LAMP_REACH, y - _LAMP_REACH)
            total[there] += pool(_LAMP_REACH)[here] * strength
        return np.minimum(total, 1.3)[..., None] * self._easel.ink("lamplight")[:3]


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
