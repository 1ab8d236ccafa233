"""This keeps the window's picture in a texture, and draws only the cells that each frame changes."""

import copy

import numpy as np
import tcod.render
from numpy.typing import NDArray
from tcod.sdl.render import BlendMode, Renderer, ScaleMode, Texture, TextureAccess

from game.ui.art.picture import CELL_HEIGHT, CELL_WIDTH
from game.ui.frame import ART, Frame
from game.ui.tiles import Tiles


class FrameTexture:
    """libtcod draws the text. The art is uploaded as one picture, which is far quicker than tile by tile."""

    def __init__(self, renderer: Renderer, tiles: Tiles, frame: Frame) -> None:
        """It serves frames of this one's size."""
        self.rect, self.tiles, self._renderer = frame.rect, tiles, renderer
        # libtcod wipes a cell for new text only if it had a tile, so every cell of art is given a clear one.
        tiles.tileset[ART] = np.zeros((*tiles.tileset.tile_shape, 4), np.uint8)
        tiles.rasterise(frame)  # before the atlas exists, which then uploads them all in one go
        self._text = tcod.render.SDLConsoleRender(tcod.render.SDLTilesetAtlas(renderer, tiles.tileset))
        self._art = renderer.upload_texture(frame.pixels, access=TextureAccess.STREAMING)
        self._art.blend_mode, self._art.scale_mode = BlendMode.NONE, ScaleMode.NEAREST
        self._cells, self._pixels = np.zeros_like(frame.console.rgba), np.zeros_like(frame.pixels)

    def render(self, frame: Frame) -> Texture:
        self.tiles.rasterise(frame)
        text = copy.deepcopy(frame.console)
        text.ch[:] = text.ch.clip(max=ART)
        texture = self._text.render(text)
        if (stale := self._stale_cells(frame)).any():
            with self._renderer.set_render_target(texture):
                self._draw_art(frame, stale)
        self._cells, self._pixels = frame.console.rgba.copy(), frame.pixels.copy()
        return texture

    def _draw_art(self, frame: Frame, cells: NDArray[np.bool_]) -> None:
        tints, (height, width) = frame.console.fg, self.tiles.tileset.tile_shape
        self._art.update(frame.pixels)
        for x, y, count in _runs(cells, tints):
            self._art.color_mod = tuple(tints[y, x].tolist())
            self._renderer.copy(
                self._art,
                source=(x * CELL_WIDTH, y * CELL_HEIGHT, count * CELL_WIDTH, CELL_HEIGHT),
                dest=(x * width, y * height, count * width, height),
            )

    def _stale_cells(self, frame: Frame) -> NDArray[np.bool_]:
        """Returns where the art is new, or libtcod has wiped it because the cell's colours changed."""
        rows, columns = self._cells.shape
        differs = (frame.pixels != self._pixels).reshape(rows, CELL_HEIGHT, -1).any(axis=1)
        changed = differs.reshape(rows, columns, -1).any(axis=2) | (frame.console.rgba != self._cells)
        stale: NDArray[np.bool_] = changed & (frame.console.ch >= ART)
        return stale


def _runs(chosen: NDArray[np.bool_], tints: NDArray[np.uint8]) -> list[tuple[int, int, int]]:
    """Returns the x, y and length of each stretch of chosen cells in one row that have one tint."""
    joined = chosen[:, 1:] & chosen[:, :-1] & (tints[:, 1:] == tints[:, :-1]).all(axis=2)
    firsts, lasts = chosen.copy(), chosen.copy()
    firsts[:, 1:] &= ~joined
    lasts[:, :-1] &= ~joined
    (ys, xs), (_, ends) = firsts.nonzero(), lasts.nonzero()
    return list(zip(xs.tolist(), ys.tolist(), (ends - xs + 1).tolist(), strict=True))
