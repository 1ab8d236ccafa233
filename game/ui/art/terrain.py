"""These functions draw the cells of the map that have no building: water, bridges, roads and bare ground."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.ui.art.drawing import Renderer
from game.ui.art.layers import Layer, blit, stencil
from game.ui.art.lots import Site, lot_sized
from game.ui.art.picture import LOT_HEIGHT, LOT_WIDTH, CityPicture, Terrain

_BANK = 6.5  # pixels
_ROUNDING = 4  # The larger this is, the rounder a bay's corners are.


class TerrainCell(Struct, frozen=True):
    """This holds all that shows of a cell with no building."""

    terrain: Terrain
    land: tuple[tuple[int, int], ...]
    """These are the ways, across and down, in which a cell of land touches its water."""


def terrain_cell_at(city: CityPicture, column: int, row: int) -> TerrainCell:
    def terrain(x: int, y: int) -> Terrain:
        """Past the map's edge, the terrain goes on as it was."""
        x, y = min(max(x, 0), city.width - 1), min(max(y, 0), city.height - 1)
        return city.terrain[y * city.width + x]

    own, ways = terrain(column, row), [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    return TerrainCell(
        own, tuple([(x, y) for x, y in ways if own.water and not terrain(column + x, row + y).water])
    )


def draw_terrain_cell(renderer: Renderer, site: Site, cell: TerrainCell) -> Layer:
    overrides, terrain = renderer.overrides(renderer.season(site.season)), cell.terrain

    def part(name: str, purpose: str) -> Layer:
        return lot_sized(renderer.draw(name, overrides, site.seed_for(purpose)))

    layer, crossed = part("river_bank", "bank"), terrain.across or terrain.down
    if terrain.water:
        depth = _depth(site, cell)
        for least, colour in ((-2, "shore"), (0, "water++"), (1, "water+")):
            blit(layer, stencil(depth > least, renderer.ink(colour, overrides)))
        blit(layer, part("river_water", "water") * (depth > 3.5)[..., None])
        if not crossed:
            blit(layer, part("river_flotsam", "over") * (depth > 0)[..., None])
    else:
        blit(layer, part("roadside" if crossed else "empty_ground", "over"))
    if terrain.down:
        blit(layer, part("bridge_down" if terrain.water else "open_road_down", "down"))
    if terrain.across:
        blit(layer, part("bridge" if terrain.water else "open_road", "across"))
    return layer


def _depth(site: Site, cell: TerrainCell) -> NDArray[np.float64]:
    """Returns how far each pixel is out from the bank. Its waves span the whole city, so that cells meet."""
    y, x = np.mgrid[:LOT_HEIGHT, :LOT_WIDTH] + 0.5
    far_x, far_y = x + site.column * LOT_WIDTH, y + site.row * LOT_HEIGHT + site.seed % 1000
    x, y = x - np.sin(far_y / 27) * 3, y - np.sin(far_x / 31) * 2
    gaps_x, gaps_y = _gaps(x, LOT_WIDTH), _gaps(y, LOT_HEIGHT)
    # A soft minimum of the distances to land. A corner counts only where it juts out alone.
    nearness = np.full(x.shape, 1e-9)
    for across, down in cell.land:
        if across and down and {(across, 0), (0, down)} & set(cell.land):
            continue
        gap = np.hypot(gaps_x[across], gaps_y[down])
        nearness += np.exp(-gap / _ROUNDING)
    ripple = np.sin(far_y / 7.3 + far_x / 11) * 1.2 + np.sin(far_y / 2.9 + far_x / 3.7) * 0.5
    depth: NDArray[np.float64] = -_ROUNDING * np.log(nearness) - _BANK + ripple
    return depth


def _gaps(along: NDArray[np.float64], size: int) -> dict[int, NDArray[np.float64]]:
    """Returns each pixel's distance, along one axis, to the cell before, its own, and the cell after."""
    return {-1: np.maximum(along, 0), 0: np.zeros_like(along), 1: np.maximum(size - along, 0)}
