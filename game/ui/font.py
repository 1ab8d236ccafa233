"""This rasterises Cascadia Mono for one size of cell, and a mod's font for the letters that it lacks."""

import io
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from math import ceil

import numpy as np
import pymupdf_fonts  # type: ignore[import-untyped]
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from game.content.media import MediaFile
from game.ui.glyphs import drawn_glyph

ADVANCE = 0.586  # of a character, in ems


@cache
def font_file(bold: bool) -> bytes:
    return bytes(pymupdf_fonts.myfont("cascadiab" if bold else "cascadia"))


@cache
def own_letters() -> frozenset[int]:
    regular, bold = (MediaFile("", (), font_file(bold)).letters for bold in (False, True))
    return regular & bold


class Font:
    def __init__(self, cell: int, bold: bool = False, added: Sequence[MediaFile] = ()) -> None:
        self.width, self.height = cell, 2 * cell
        self._face = _face(font_file(bold), cell)
        self._added = [(file.letters, _face(file.raw or b"", cell)) for file in added]
        above = -self._face.getbbox("Й", anchor="ls")[1]
        below = self._face.getbbox("gyрД", anchor="ls")[3]
        self._baseline = above + (self.height - above - below + 1) // 2

    def mask(self, character: str) -> NDArray[np.uint8]:
        drawn = drawn_glyph(character, self.width, self.height)
        if drawn is not None:
            return drawn
        for letters, face in self._added:
            if ord(character) in letters and ord(character) not in own_letters():
                with suppress(OSError, ValueError):  # One damaged letter is left to the next font.
                    return self._fitted(character, face)
        image = Image.new("L", (self.width, self.height))
        ImageDraw.Draw(image).text((0, self._baseline), character, 255, self._face, anchor="ls")
        return np.asarray(image)

    def _fitted(self, character: str, face: ImageFont.FreeTypeFont) -> NDArray[np.uint8]:
        """Centres a letter in its cell, and narrows it if it is wider."""
        left, _, right, _ = face.getbbox(character, anchor="ls")
        if right - left > 4 * self.height:
            raise ValueError("no letter is so wide")
        width = max(self.width, ceil(right - left))
        image = Image.new("L", (width, self.height))
        ImageDraw.Draw(image).text(((width - right - left) // 2, self._baseline), character, 255, face, "ls")
        return np.asarray(image.resize((self.width, self.height), Image.Resampling.LANCZOS))


def _face(data: bytes, cell: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(data), int(cell / ADVANCE), layout_engine=ImageFont.Layout.BASIC)
