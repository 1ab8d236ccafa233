"""The map: each lot composed and lit as a tile, and the tiles set side by side."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from msgspec import Struct

from game.ui.art.book import Light
from game.ui.art.easel import Easel
from game.ui.art.layers import (
    COVER,
    SHINE,
    Film,
    Layer,
    Pixels,
    blank,
    copied,
    develop,
    edge,
    film,
    lay,
    overlap,
    pool,
    saturated,
    stencil,
)
from game.ui.art.lots import Lots, Premises, Site, premises_of
from game.ui.art.people import People
from game.ui.art.picture import LOT_HEIGHT, LOT_WIDTH, CityPicture, Fog, Hour, LotPicture, Squad

Fogs: TypeAlias = tuple[Fog, ...]
"""Of a lot, then of those to its east, south and south-east."""
Lamps: TypeAlias = tuple[float, ...]
"""How much light each of the nine lots around and on a tile gives, row by row."""
Blocks: TypeAlias = tuple[tuple[str, str], ...]
"""Each is `block` or `detour`, and `east` or `south`."""

_LAMP_REACH = 44
# Fog turns into the neighbour's across the street between them.
_EASTWARD = np.clip((np.arange(LOT_WIDTH, dtype=np.float32) - 42) / 8, 0, 1)
_SOUTHWARD = np.clip((np.arange(LOT_HEIGHT, dtype=np.float32) - 33) / 7, 0, 1)[:, None]


class Tile(Struct, frozen=True):
    """All that decides how one tile looks under those who stand on it."""

    site: Site
    premises: Premises | None
    """None in the river."""
    bridged: bool
    hour: Hour
    city_width: int
    fogs: Fogs
    lamps: Lamps


class City:
    def __init__(self, easel: Easel, people: People) -> None:
        self._easel, self._people, self._lots = easel, people, Lots(easel)
        self._last: CityPicture | None = None
        self._pixels: Pixels = np.empty(0, np.uint8)
        self._shown: dict[int, object] = {}
        """What each lot of those pixels shows."""
        self._tile = lru_cache(maxsize=1024)(self._paint_tile)
        self._scenery = lru_cache(maxsize=256)(self._compose_scenery)
        self._figures = lru_cache(maxsize=128)(self._paint_figures)
        self._fog = lru_cache(maxsize=128)(self._blend_fog)
        self._lamplight = lru_cache(maxsize=128)(self._sum_lamps)

    def paint(self, city: CityPicture) -> Pixels:
        """A new array, without the marks. Only the lots that differ from last time are painted."""
        scenery = city.seed, city.river, city.bridges, city.blocks, city.light, city.season
        if self._last != (bare := CityPicture(city.lots, city.width, city.height, *scenery)):
            self._repaint(bare)
            self._last = bare
        return self._pixels.copy()

    def _repaint(self, city: CityPicture) -> None:
        shape = city.height * LOT_HEIGHT, city.width * LOT_WIDTH, 3
        if self._pixels.shape != shape:
            self._pixels, self._shown = np.empty(shape, np.uint8), {}
        blocks = _blocks(city)
        for index, (lot, tile) in enumerate(zip(city.lots, _tiles(city), strict=True)):
            figures = blocks.get(index, ()), lot.enemies if lot else (), lot.squads if lot else ()
            if self._shown.get(index) != (tile, figures):
                painted = self._tile(tile)
                if any(figures):
                    painted = self._figures(*figures, tile.fogs[0], city.season).over(painted)
                x, y = city.corner(index)
                self._pixels[y : y + LOT_HEIGHT, x : x + LOT_WIDTH] = painted
                self._shown[index] = tile, figures

    def _paint_tile(self, tile: Tile) -> Pixels:
        lot, site = tile.premises, tile.site
        layer = copied(self._scenery(site, lot, tile.hour) if lot else self._lots.river(site, tile.bridged))
        self._light(layer, tile)
        return develop(layer)

    def _paint_figures(
        self, blocks: Blocks, enemies: tuple[str, ...], squads: tuple[Squad, ...], fog: Fog, season: str
    ) -> Film:
        """They ignore the hour, so that they can always be read, but fade with what is known."""
        layer = blank(LOT_WIDTH, LOT_HEIGHT)
        for _, side in blocks:
            lay(layer, self._easel.sprite(f"pileup_{side}", season))
        if enemies:
            lay(layer, self._people.crowd(enemies))
        for barrier, side in blocks:
            lay(layer, self._easel.sprite(f"{barrier}_{side}", season))
        layer[..., :3] *= np.minimum(self._easel.book.fog[fog].tint, 1, dtype=np.float32)
        if squads:
            lay(layer, self._people.squads(squads))
        return film(layer)

    def _compose_scenery(self, site: Site, lot: Premises, hour: Hour) -> Layer:
        light = self._daylight(site, hour)
        layer = copied(self._lots.ground(site, lot.district))
        structures = self._lots.structures(site, lot)
        lay(layer, stencil(structures[..., COVER], self._easel.ink("shadow")), light.shadow, 2)
        structures[..., :3] += stencil(edge(structures, 0, -1), np.array(light.rim, dtype=np.float32))
        lay(layer, structures)
        return layer

    def _daylight(self, site: Site, hour: Hour) -> Light:
        return self._easel.season(site.season).light.get(hour, self._easel.book.light[hour])

    def _light(self, layer: Layer, tile: Tile) -> None:
        light = self._daylight(tile.site, tile.hour)
        across = (tile.site.column + np.arange(LOT_WIDTH, dtype=np.float32) / LOT_WIDTH) / tile.city_width
        west, east, haze = np.array([light.west, light.east, light.haze], dtype=np.float32)
        fog = self._fog(tile.fogs, tile.site.season)
        rgb, shine = layer[..., :3], layer[..., SHINE, None]
        lit = saturated(rgb, fog[..., 3:])
        lit *= fog[..., :3]
        lit *= (west[:, None] + (east - west)[:, None] * across).T
        lit += haze
        if any(tile.lamps):
            lit += (rgb * 0.85 + 0.1) * (1 - lit).clip(0, 1) * self._lamplight(tile.lamps) * light.lamps
        layer[..., :3] = lit + (rgb - lit) * shine

    def _blend_fog(self, fogs: Fogs, season: str) -> Layer:
        """Tint and saturation for each pixel."""
        grades = [*(self._easel.book.fog[fog] for fog in fogs), self._easel.season(season).grade]
        channels = np.array([[*each.tint, each.saturation] for each in grades], dtype=np.float32)
        own, east, south, corner, year = channels[..., None, None]
        upper, lower = own + (east - own) * _EASTWARD, south + (corner - south) * _EASTWARD
        return np.asarray((upper + (lower - upper) * _SOUTHWARD) * year, dtype=np.float32).transpose(1, 2, 0)

    def _sum_lamps(self, lamps: Lamps) -> Layer:
        total = np.zeros((LOT_HEIGHT, LOT_WIDTH), dtype=np.float32)
        for index, strength in enumerate(lamps):
            x, y = (index % 3 - 1) * LOT_WIDTH + 22, (index // 3 - 1) * LOT_HEIGHT + 24
            there, here = overlap(total.shape, pool(_LAMP_REACH).shape, x - _LAMP_REACH, y - _LAMP_REACH)
            total[there] += pool(_LAMP_REACH)[here] * strength
        return stencil(np.minimum(total, 1.3), self._easel.ink("lamplight")[:3])


def _tiles(city: CityPicture) -> Iterator[Tile]:
    width, height = city.width, city.height
    fogs: list[Fog] = [lot.fog if lot else "stale" for lot in city.lots]
    lamps = [[0.0] * (width + 2) for _ in range(height + 2)]
    for index, lot in enumerate(city.lots):
        lamps[index // width + 1][index % width + 1] = _brightness(lot)
    for index, lot in enumerate(city.lots):
        row, column = divmod(index, width)
        east, south = int(column + 1 < width), width * (row + 1 < height)
        near = slice(column, column + 3)
        yield Tile(
            Site(city.seed, city.season, column, row),
            premises_of(lot) if lot else None,
            column == city.river and row in city.bridges,
            city.light,
            width,
            (fogs[index], fogs[index + east], fogs[index + south], fogs[index + east + south]),
            (*lamps[row][near], *lamps[row + 1][near], *lamps[row + 2][near]),
        )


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
