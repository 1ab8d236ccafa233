"""The city painter paints each lot as a lit tile with its figures, and sets the tiles side by side."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from msgspec import Struct

from game.ui.art.crowd import Feet, corner_in_crowd, crowd
from game.ui.art.drawing import Renderer
from game.ui.art.layers import Decal, Layer, Pixels, copied, overlap, to_fixed_point, with_decals
from game.ui.art.lighting import Fogs, Lamps, Lighting, Tile
from game.ui.art.lots import Scenery, Site, scenery_of
from game.ui.art.people import PeoplePainter
from game.ui.art.picture import LOT_HEIGHT, LOT_WIDTH, CityPicture, Fog, LotPicture, SquadPicture, Window
from game.ui.art.terrain import terrain_cell_at

Blocks: TypeAlias = tuple[tuple[str, str], ...]
"""Each is `block` or `detour`, and `east` or `south`."""
_ENEMY_VARIANTS = 6
_TALL = 17  # pixels, with the outline
_OVER_THE_CROWD = ("loot", "hiding_place", "padlock")
"""These signs are drawn again in front of the dead, who would hide them."""


class TileContents(Struct, frozen=True):
    """This holds all that decides how one lot of the map looks."""

    tile: Tile
    fogs: Fogs
    lamps: Lamps
    blocks: Blocks
    enemies: tuple[str, ...]
    pack_starts: tuple[int, ...]
    squads: tuple[SquadPicture, ...]


class CityPainter:
    def __init__(self, renderer: Renderer, people: PeoplePainter) -> None:
        self._renderer, self._people, self._lighting = renderer, people, Lighting(renderer)
        self._tile = lru_cache(maxsize=1024)(self._paint_tile)
        self._block = lru_cache(maxsize=32)(self._make_block)
        self._enemy = lru_cache(maxsize=512)(self._make_enemy)
        self._squads = lru_cache(maxsize=32)(lambda squads: to_fixed_point(people.squads(squads)))

    def paint(self, city: CityPicture, window: Window) -> Pixels:
        """Returns a new array of the lots in the window, without the overlays."""
        pixels = np.empty((window.height * LOT_HEIGHT, window.width * LOT_WIDTH, 3), np.uint8)
        for index, contents in _tile_contents(city, window.lots(city.width)):
            x, y = window.place(*city.corner(index))
            pixels[y : y + LOT_HEIGHT, x : x + LOT_WIDTH] = self._tile(contents)
        return pixels

    def _paint_tile(self, contents: TileContents) -> Pixels:
        pixels = self._lighting.light(contents.tile, contents.fogs, contents.lamps)
        if contents.blocks or contents.enemies:
            fog, season = contents.fogs[0], contents.tile.site.season
            lot = contents.tile.scenery
            signs = [it for it in lot.fittings if it in _OVER_THE_CROWD] if isinstance(lot, Scenery) else []
            tall = {it for it in set(contents.enemies) if len(self._people.enemy(it, 0)) >= _TALL}
            decals = [
                *(self._block(f"pileup_{side}", season, fog) for _, side in contents.blocks),
                *(
                    self._enemy(kind, place, fog)
                    for kind, place in crowd(contents.enemies, contents.pack_starts, tall)
                ),
                *(self._block(f"{barrier}_{side}", season, fog) for barrier, side in contents.blocks),
                *(self._block(f"lot_{sign}", season, fog) for sign in signs),
            ]
            pixels = with_decals(pixels, decals)
        return self._squads(contents.squads).over(pixels) if contents.squads else pixels

    def _make_block(self, name: str, season: str, fog: Fog) -> Decal:
        return self._faded(fog, self._renderer.sprite(name, season))

    def _make_enemy(self, kind: str, place: Feet, fog: Fog) -> Decal:
        sprite = self._people.enemy(kind, sum(place) % _ENEMY_VARIANTS)
        return self._faded(fog, sprite, *corner_in_crowd(sprite, place))

    def _faded(self, fog: Fog, sprite: Layer, x: int = 0, y: int = 0) -> Decal:
        """Dims a figure by its lot's fog. Figures ignore the hour, so that they can always be read."""
        there, here = overlap((LOT_HEIGHT, LOT_WIDTH), sprite.shape, x, y)
        layer = copied(sprite[here])
        layer[..., :3] *= np.minimum(self._renderer.art.fog[fog].tint, 1, dtype=np.float32)
        return Decal(there, to_fixed_point(layer))


def _tile_contents(city: CityPicture, wanted: Collection[int]) -> Iterator[tuple[int, TileContents]]:
    width, height, blocks = city.width, city.height, blocks_by_lot(city)
    fogs: list[Fog] = [lot.fog if lot else "stale" for lot in city.lots]
    lit, dark = list(map(_brightness, city.lots)), [0.0] * (width + 2)
    lamps = [dark, *([0.0, *lit[first : first + width], 0.0] for first in range(0, len(lit), width)), dark]
    for index in wanted:
        lot, (row, column) = city.lots[index], divmod(index, width)
        east, south = int(column + 1 < width), width * (row + 1 < height)
        near = slice(column, column + 3)
        tile = Tile(
            Site(city.seed, city.season, column, row),
            scenery_of(lot) if lot else terrain_cell_at(city, column, row),
            city.light,
            width,
        )
        corners = fogs[index], fogs[index + east], fogs[index + south], fogs[index + east + south]
        around = (*lamps[row][near], *lamps[row + 1][near], *lamps[row + 2][near])
        figures = (lot.enemies, lot.pack_starts, lot.squads) if lot else ((), (), ())
        yield index, TileContents(tile, corners, around, blocks.get(index, ()), *figures)


def _brightness(lot: LotPicture | None) -> float:
    if lot is None:
        return 0.0
    if lot.fire or lot.floodlight or lot.campfire:
        return 1.5
    return 1.0 if lot.fog == "held" else 0.6 if lot.squads else 0.0


def blocks_by_lot(city: CityPicture) -> dict[int, Blocks]:
    """Returns the roadblocks to draw on each tile. A lot owns the streets to its east and south."""
    found: dict[int, Blocks] = {}
    for block in city.blocks:
        lot, other = sorted((block.one, block.other))
        down = city.height > 1 and (other - lot) % city.width == 0
        step, side = (city.width, "south") if down else (1, "east")
        if other != lot + step:  # It lies on the bridge, whose deck is along the other side of its tile.
            lot, side = lot + step, "east" if down else "south"
        found[lot] = (*found.get(lot, ()), ("detour" if block.detour else "block", side))
    return found
