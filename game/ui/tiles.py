"""This makes the tileset for one size of cell. A tile is made when a frame first needs it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from tcod.tileset import Tileset

from game.content.media import MediaFile
from game.ui.art.picture import CELL_HEIGHT, CELL_WIDTH
from game.ui.font import Font
from game.ui.frame import ART, BOLD, Frame

_BATCH = 256  # art tiles scaled at a time, to keep a 4K screenful out of memory


class Tiles:
    def __init__(self, cell: int, added_fonts: Sequence[MediaFile] = ()) -> None:
        self.cell, self.added_fonts = cell, added_fonts
        self.tileset = Tileset(cell, 2 * cell)
        self._fonts: dict[bool, Font] = {}
        self._rasterised: set[int] = set()

    def render(self, frame: Frame) -> NDArray[np.uint8]:
        """Returns the frame as RGB pixels. It needs no window."""
        self.rasterise(frame)
        self._cut_art(frame)
        return self.tileset.render(frame.console)[..., :3]

    def rasterise(self, frame: Frame) -> None:
        """Makes the tiles that the frame's text needs."""
        ch = frame.console.ch
        new = set(ch[ch < ART].tolist()) - self._rasterised
        for code in new:
            bold = code >= BOLD
            if bold not in self._fonts:
                self._fonts[bold] = Font(self.cell, bold, self.added_fonts)
            tile = np.full((2 * self.cell, self.cell, 4), 255, np.uint8)
            tile[..., 3] = self._fonts[bold].mask(chr(code - BOLD if bold else code))
            self.tileset[code] = tile
        self._rasterised |= new

    def _cut_art(self, frame: Frame) -> None:
        art = frame.art.reshape(-1, CELL_HEIGHT, CELL_WIDTH, 3)
        cells = np.flatnonzero(frame.console.ch >= ART)
        rows = (2 * np.arange(2 * self.cell) + 1) * CELL_HEIGHT // (4 * self.cell)
        columns = (2 * np.arange(self.cell) + 1) * CELL_WIDTH // (2 * self.cell)
        for start in range(0, len(cells), _BATCH):
            batch = cells[start : start + _BATCH]
            small = np.full((len(batch), CELL_HEIGHT, CELL_WIDTH, 4), 255, np.uint8)
            small[..., :3] = art[batch]
            for index, tile in zip(batch.tolist(), small.take(columns, 2).take(rows, 1), strict=True):
                self.tileset[ART + index] = tile
