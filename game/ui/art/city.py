"""The map: each lot composed and lit as a tile, and the tiles set side by side."""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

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
_SHADES = 120  # from no light to one lamp's
_LAMP_BITS = 7  # Lamplight is kept in 128ths, since whole numbers are quicker.
# Fog turns into the neighbour's across the street between them.
_EASTWARD = np.clip((np.arange(LOT_WIDTH, dtype=np.float32) - 42) / 8, 0, 1)
_SOUTHWARD = np.clip((np.arange(LOT_HEIGHT, dtype=np.float32) - 33) / 7, 0, 1)[:, None]


class Tile(Struct, frozen=True):
    """All that decides how one tile looks by daylight alone."""

    site: Site
    premises: Premises | None
    """None in the river."""
    bridged: bool
    hour: Hour
    city_width: int
    fogs: Fogs


class Patch(Struct, frozen=True):
    """A tile with the lamps that shine on it, and those who stand on it."""

    tile: Tile
    lamps: Lamps
    blocks: Blocks
    enemies: tuple[str, ...]
    squads: tuple[Squad, ...]


class _Daylit(NamedTuple):
    pixels: Pixels
    gain: Pixels
    """What a lamp's whole light adds to them."""


class City:
    def __init__(self, easel: Easel, people: People) -> None:
        self._easel, self._people, self._lots = easel, people, Lots(easel)
        self._last: CityPicture | None = None
        self._pixels: Pixels = np.empty(0, np.uint8)
        self._patch = lru_cache(maxsize=256)(self._paint_patch)
        self._tile = lru_cache(maxsize=320)(self._paint_tile)
        self._scenery = lru_cache(maxsize=192)(self._compose_scenery)
        self._street = lru_cache(maxsize=96)(self._paint_street)
        self._squads = lru_cache(maxsize=32)(lambda squads: film(people.squads(squads)))
        self._fog = lru_cache(maxsize=64)(self._blend_fog)
        self._shades = lru_cache(maxsize=8)(self._mix_shades)
        self._lamplight = lru_cache(maxsize=128)(self._sum_lamps)

    def paint(self, city: CityPicture) -> Pixels:
        """A new array, without the marks. Only the lots that can differ from last time are painted."""
        if self._pixels.shape != (shape := (city.height * LOT_HEIGHT, city.width * LOT_WIDTH, 3)):
            self._pixels = np.empty(shape, np.uint8)
        for index, patch in _patches(city, _touched(city, self._last)):
            x, y = city.corner(index)
            self._pixels[y : y + LOT_HEIGHT, x : x + LOT_WIDTH] = self._patch(patch)
        self._last = city
        return self._pixels.copy()

    def prepare(self, city: CityPicture) -> Iterator[object]:
        """Paints its lots one by one, for the cache."""
        return (self._patch(patch) for _, patch in _patches(city, _touched(city, self._last)))

    def _paint_patch(self, patch: Patch) -> Pixels:
        tile = patch.tile
        pixels, gain = self._tile(tile)
        if any(patch.lamps):
            lamplight = self._lamplight(patch.lamps, self._daylight(tile.site, tile.hour).lamps)
            pixels = np.minimum((gain * lamplight >> _LAMP_BITS) + pixels, 255).astype(np.uint8)
        if patch.blocks or patch.enemies:
            pixels = self._street(patch.blocks, patch.enemies, tile.fogs[0], tile.site.season).over(pixels)
        return self._squads(patch.squads).over(pixels) if patch.squads else pixels

    def _paint_tile(self, tile: Tile) -> _Daylit:
        lot, site = tile.premises, tile.site
        layer = self._scenery(site, lot, tile.hour) if lot else self._lots.river(site, tile.bridged)
        light, fog = self._daylight(site, tile.hour), self._fog(tile.fogs, site.season)
        across = (site.column + np.arange(LOT_WIDTH, dtype=np.float32) / LOT_WIDTH) / tile.city_width
        west, east, haze = np.array([light.west, light.east, light.haze], dtype=np.float32)
        rgb, shine = layer[..., :3], layer[..., SHINE, None]
        lit = saturated(rgb, fog[..., 3:])
        lit *= fog[..., :3]
        lit *= (west[:, None] + (east - west)[:, None] * across).T
        lit += haze
        return _Daylit(
            develop(lit + (rgb - lit) * shine), develop((rgb * 0.85 + 0.1) * (1 - lit) * (1 - shine))
        )

    def _paint_street(self, blocks: Blocks, enemies: tuple[str, ...], fog: Fog, season: str) -> Film:
        """Figures ignore the hour, so that they can always be read, but fade with what is known."""
        layer = blank(LOT_WIDTH, LOT_HEIGHT)
        for _, side in blocks:
            lay(layer, self._easel.sprite(f"pileup_{side}", season))
        if enemies:
            lay(layer, self._people.crowd(enemies))
        for barrier, side in blocks:
            lay(layer, self._easel.sprite(f"{barrier}_{side}", season))
        layer[..., :3] *= np.minimum(self._easel.book.fog[fog].tint, 1, dtype=np.float32)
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

    def _blend_fog(self, fogs: Fogs, season: str) -> Layer:
        """Tint and saturation for each pixel."""
        grades = [*(self._easel.book.fog[fog] for fog in fogs), self._easel.season(season).grade]
        channels = np.array([[*each.tint, each.saturation] for each in grades], dtype=np.float32)
        own, east, south, corner, year = channels[..., None, None]
        upper, lower = own + (east - own) * _EASTWARD, south + (corner - south) * _EASTWARD
        return np.asarray((upper + (lower - upper) * _SOUTHWARD) * year, dtype=np.float32).transpose(1, 2, 0)

    @cached_property
    def _pools(self) -> NDArray[np.float32]:
        """The light of each of the nine lamps around a tile, laid out flat."""
        pools, lamp = np.zeros((9, LOT_HEIGHT, LOT_WIDTH), dtype=np.float32), pool(_LAMP_REACH)
        for index, light in enumerate(pools):
            x, y = (index % 3 - 1) * LOT_WIDTH + 22, (index // 3 - 1) * LOT_HEIGHT + 24
            there, here = overlap(light.shape, lamp.shape, x - _LAMP_REACH, y - _LAMP_REACH)
            light[there] = lamp[here]
        return pools.reshape(9, -1)

    def _sum_lamps(self, lamps: Lamps, power: float) -> NDArray[np.uint16]:
        total = np.minimum(np.array(lamps, dtype=np.float32) @ self._pools, 1.3)
        shades = self._shades(power).take((total * _SHADES).astype(np.intp), axis=0)
        return shades.reshape(LOT_HEIGHT, LOT_WIDTH, 3)

    def _mix_shades(self, power: float) -> NDArray[np.uint16]:
        light = np.arange(2 * _SHADES)[:, None] / _SHADES * power * self._easel.ink("lamplight")[:3]
        return np.asarray(np.minimum(light, 2) * 2**_LAMP_BITS + 0.5, np.uint16)


def _touched(city: CityPicture, last: CityPicture | None) -> Collection[int]:
    """The lots that may look different. A lot's fog and its lamps reach its neighbours."""
    if last is None or _setting(city) != _setting(last):
        return range(len(city.lots))
    touched = set()
    for index, (lot, before) in enumerate(zip(city.lots, last.lots, strict=True)):
        if lot != before:
            row, column = divmod(index, city.width)
            reach = int(
                not (lot and before) or (lot.fog, _brightness(lot)) != (before.fog, _brightness(before))
            )
            rows = range(max(0, row - reach), min(city.height, row + reach + 1))
            columns = range(max(0, column - reach), min(city.width, column + reach + 1))
            touched |= {y * city.width + x for y in rows for x in columns}
    return touched


def _setting(city: CityPicture) -> tuple[object, ...]:
    return city.width, city.height, city.seed, city.river, city.bridges, city.blocks, city.light, city.season


def _patches(city: CityPicture, wanted: Collection[int]) -> Iterator[tuple[int, Patch]]:
    if not wanted:
        return
    width, height, blocks = city.width, city.height, _blocks(city)
    fogs: list[Fog] = [lot.fog if lot else "stale" for lot in city.lots]
    lamps = [[0.0] * (width + 2) for _ in range(height + 2)]
    for index, lot in enumerate(city.lots):
        lamps[index // width + 1][index % width + 1] = _brightness(lot)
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
            (fogs[index], fogs[index + east], fogs[index + south], fogs[index + east + south]),
        )
        around = (*lamps[row][near], *lamps[row + 1][near], *lamps[row + 2][near])
        figures = (lot.enemies, lot.squads) if lot else ((), ())
        yield index, Patch(tile, around, blocks.get(index, ()), *figures)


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
