"""Lighting shades one tile of the map by the hour, the fog of what is known, and the lamps.

The hour and each fog are applied in floats, once. What changes with every step is mixed in whole numbers.
"""

from functools import cached_property, lru_cache, partial
from typing import TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.ui.art.definitions import Light
from game.ui.art.drawing import Renderer
from game.ui.art.layers import (
    COVER,
    SHINE,
    Layer,
    Pixels,
    blit,
    copied,
    edge,
    light_falloff,
    overlap,
    saturated,
    stencil,
    to_pixels,
)
from game.ui.art.lots import LotPainter, Scenery, Site
from game.ui.art.picture import LOT_HEIGHT, LOT_WIDTH, Fog, Hour
from game.ui.art.terrain import TerrainCell, draw_terrain_cell

Fogs: TypeAlias = tuple[Fog, ...]
"""These are the fogs of a lot, and then of those to its east, south and south-east."""
Lamps: TypeAlias = tuple[float, ...]
"""This is how much light each of the nine lots around and on a tile gives, row by row."""
Shares: TypeAlias = NDArray[np.uint16]
"""This is a factor for each channel of each pixel, in 128ths."""

_BITS = 7
_LAMP_REACH = 44
_BRIGHTEST = 1.3  # However many lamps shine together, they give at most this much.
_SHADES = 120  # There are this many steps from no light to one lamp's.
# Fog turns into the neighbour's across the street between them.
_EASTWARD = np.clip((np.arange(LOT_WIDTH) - 42) / 8, 0, 1)
_SOUTHWARD = np.clip((np.arange(LOT_HEIGHT) - 33) / 7, 0, 1)[:, None]


class Tile(Struct, frozen=True):
    """This holds all that decides how one tile looks, except for fog, lamps and figures."""

    site: Site
    scenery: Scenery | TerrainCell
    hour: Hour
    city_width: int


class _Grade(Struct, frozen=True):
    """A grade is what an hour and a fog do to the colours of one column of lots."""

    saturation: float
    gain: NDArray[np.float32]
    haze: NDArray[np.float32]


class Lighting:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._lots = renderer, LotPainter(renderer)
        self._terrain = lru_cache(maxsize=64)(partial(draw_terrain_cell, renderer))
        self._unlit = lru_cache(maxsize=64)(self._compose)
        self.in_fog = lru_cache(maxsize=1024)(self._in_fog)
        self.lamp_response = lru_cache(maxsize=320)(self._lamp_response)
        self.light = lru_cache(maxsize=256)(self._light)
        self._grade = lru_cache(maxsize=256)(self._mix_grade)
        self._shades = lru_cache(maxsize=8)(self._mix_shades)
        self._lamplight = lru_cache(maxsize=128)(self._sum_lamps)

    def _light(self, tile: Tile, fogs: Fogs, lamps: Lamps) -> Pixels:
        pixels = self.in_fog(tile, fogs[0])
        if len(set(fogs)) > 1:
            first, *rest = (self.in_fog(tile, fog) * share for fog, share in _fog_shares(fogs))
            pixels = (sum(rest, first) >> _BITS).astype(np.uint8)
        if any(lamps):
            gain = np.multiply(self.lamp_response(tile), ~pixels, dtype=np.uint16) >> 8
            gain *= self._lamplight(lamps, self._daylight(tile.site.season, tile.hour).lamps)
            pixels = np.minimum((gain >> _BITS) + pixels, 255).astype(np.uint8)
        return pixels

    def _daylight(self, season: str, hour: Hour) -> Light:
        return self._renderer.season(season).light.get(hour, self._renderer.art.light[hour])

    def _compose(self, tile: Tile) -> Layer:
        site, lot, light = tile.site, tile.scenery, self._daylight(tile.site.season, tile.hour)
        if isinstance(lot, TerrainCell):
            return self._terrain(site, lot)
        layer, structures = copied(self._lots.ground(site, lot.district)), self._lots.structures(site, lot)
        blit(layer, stencil(structures[..., COVER], self._renderer.ink("shadow")), light.shadow, 2)
        structures[..., :3] += stencil(edge(structures, 0, -1), np.array(light.rim, dtype=np.float32))
        blit(layer, structures)
        return layer

    def _in_fog(self, tile: Tile, fog: Fog) -> Pixels:
        """Lights a tile by daylight alone, with one fog over all of it."""
        layer, site = self._unlit(tile), tile.site
        grade = self._grade(site.season, tile.hour, fog, site.column, tile.city_width)
        rgb, shine = layer[..., :3], layer[..., SHINE, None]
        lit = saturated(rgb, grade.saturation)
        lit *= grade.gain
        lit += grade.haze
        return to_pixels(lit + (rgb - lit) * shine)

    def _mix_grade(self, season: str, hour: Hour, fog: Fog, column: int, city_width: int) -> _Grade:
        light, known = self._daylight(season, hour), self._renderer.art.fog[fog]
        year = self._renderer.season(season).grade
        across = (column + np.arange(LOT_WIDTH, dtype=np.float32) / LOT_WIDTH) / city_width
        west, east, haze, *tints = np.array(
            [light.west, light.east, light.haze, known.tint, year.tint], np.float32
        )
        gain = (west[:, None] + (east - west)[:, None] * across).T * tints[0] * tints[1]
        return _Grade(known.saturation * year.saturation, gain, haze)

    def _lamp_response(self, tile: Tile) -> Pixels:
        """Returns how far a lamp can brighten each pixel towards white."""
        layer = self._unlit(tile)
        return to_pixels((layer[..., :3] * 0.85 + 0.1) * (1 - layer[..., SHINE, None]))

    @cached_property
    def _pools(self) -> NDArray[np.float32]:
        """Returns the light of each of the nine lamps around a tile, as flat arrays."""
        pools, lamp = np.zeros((9, LOT_HEIGHT, LOT_WIDTH), dtype=np.float32), light_falloff(_LAMP_REACH)
        for index, light in enumerate(pools):
            x, y = (index % 3 - 1) * LOT_WIDTH + 22, (index // 3 - 1) * LOT_HEIGHT + 24
            there, here = overlap(light.shape, lamp.shape, x - _LAMP_REACH, y - _LAMP_REACH)
            light[there] = lamp[here]
        return pools.reshape(9, -1)

    def _sum_lamps(self, lamps: Lamps, power: float) -> Shares:
        total = np.minimum(np.array(lamps, dtype=np.float32) @ self._pools, _BRIGHTEST)
        shades: Shares = self._shades(power).take((total * _SHADES).astype(np.intp), axis=0)
        return shades.reshape(LOT_HEIGHT, LOT_WIDTH, 3)

    def _mix_shades(self, power: float) -> Shares:
        light = np.arange(2 * _SHADES)[:, None] / _SHADES * power * self._renderer.ink("lamplight")[:3]
        return np.asarray(np.clip(light, 0, 2) * 2**_BITS + 0.5, np.uint16)


@lru_cache(maxsize=256)
def _fog_shares(fogs: Fogs) -> list[tuple[Fog, Shares]]:
    return [(fog, _corners(tuple(each == fog for each in fogs))) for fog in dict.fromkeys(fogs)]


@lru_cache(maxsize=16)
def _corners(wanted: tuple[bool, ...]) -> Shares:
    """Returns the share of each pixel that goes to the wanted ones of a tile's four fogs."""
    own, east, south, corner = wanted
    upper, lower = own + (int(east) - own) * _EASTWARD, south + (int(corner) - south) * _EASTWARD
    # It is rounded down, so that the shares of white never add up to more than white.
    share: Shares = ((upper + (lower - upper) * _SOUTHWARD) * 2**_BITS).astype(np.uint16)
    return share[..., None].repeat(3, axis=2)
