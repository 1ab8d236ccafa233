"""This rasterises Cascadia Mono for one size of cell."""

import io
from functools import cache

import numpy as np
import pymupdf_fonts  # type: ignore[import-untyped]
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from game.ui.glyphs import drawn_glyph

ADVANCE = 0.586  # of a character, in ems


@cache
def font_file(bold: bool) -> bytes:
    return bytes(pymupdf_fonts.myfont("cascadiab" if bold else "cascadia"))


class Font:
    def __init__(self, cell: int, bold: bool = False) -> None:
        self.width, self.height = cell, 2 * cell
        data = io.BytesIO(font_file(bold))
        self._face = ImageFont.truetype(data, int(cell / ADVANCE), layout_engine=ImageFont.Layout.BASIC)
        above = -self._face.getbbox("Й", anchor="ls")[1]
        below = self._face.getbbox("gyрД", anchor="ls")[3]
        self._baseline = above + (self.height - above - below + 1) // 2

    def mask(self, character: str) -> NDArray[np.uint8]:
        drawn = drawn_glyph(character, self.width, self.height)
        if drawn is not None:
            return drawn
        image = Image.new("L", (self.width, self.height))
        ImageDraw.Draw(image).text((0, self._baseline), character, 255, self._face, anchor="ls")
        return np.asarray(image)
