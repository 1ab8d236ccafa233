"""The arena painter draws the street on which a fight is staged, and the dice and numbers over it."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from msgspec import Struct

from game.ui.art.drawing import Overrides, Renderer
from game.ui.art.layers import (
    COVER,
    Layer,
    Pixels,
    blank,
    blit,
    blit_standing,
    centred_on,
    copied,
    enlarged,
    outlined,
    padded_to,
    shade,
    solid,
    stencil,
    to_pixels,
)
from game.ui.art.picture import Hour, Rgb

_WIDTH, _HEIGHT = 400, 120
_SIGNS, _SIGN_WIDTH = "0123456789+-<=>", 4
_STREET_LIGHT, _FIGURE_LIGHT = 0.2, 0.7
"""Each is lit this far from the hour's light to full daylight, so that the fighters stand out."""


class Standing(Struct, frozen=True):
    """This is a layer with the middle of its bottom row at x, y."""

    layer: Layer
    x: int
    y: int


class ArenaPainter:
    """Its layers are cached, so they must not be painted on."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.backdrop = lru_cache(maxsize=4)(self._backdrop)
        self.die = lru_cache(maxsize=256)(self._die)
        self.number = lru_cache(maxsize=256)(self._number)
        self.muzzle_flash = renderer.sprite("muzzle_flash")

    def paint(
        self, backdrop: Layer, hour: Hour, figures: Iterable[Standing], scale: int, marks: Iterable[Standing]
    ) -> Pixels:
        """Paints figures in the hour's light, enlarges the picture, and lays the marks over it unlit."""
        picture, front = copied(backdrop), blank(backdrop.shape[1], backdrop.shape[0])
        for each in sorted(figures, key=lambda each: each.y):
            blit_standing(front, each.layer, each.x, each.y)
        blit(picture, self._lit(front, hour, _FIGURE_LIGHT))
        # Each channel is enlarged whole, which keeps the layer's quick order in memory.
        picture = picture.transpose(2, 0, 1).repeat(scale, 1).repeat(scale, 2).transpose(1, 2, 0)
        for each in marks:
            blit_standing(picture, each.layer, each.x, each.y)
        return to_pixels(picture)

    def _backdrop(self, building: str, hour: Hour, width: int, height: int, walled: bool = False) -> Layer:
        """Draws the street before a kind of building. That is at the right or, if `walled`, at the left."""
        renderer = self._renderer
        sky = renderer.overrides(renderer.art.sky[hour])
        picture, front = blank(_WIDTH, _HEIGHT), blank(_WIDTH, _HEIGHT)
        facade = renderer.draw(renderer.find("facade", building, "house"), Overrides(), building)
        blit(picture, renderer.draw("arena_sky", sky, building))
        blit(front, enlarged(facade, -1 if walled else 1))
        for part in ("arena_street", "arena_wall")[: 1 + walled]:
            blit(front, renderer.draw(part, Overrides(), building))
        blit(picture, self._lit(front, hour, _STREET_LIGHT))
        picture, cropped = padded_to(picture, width, height), blank(width, height)
        blit(cropped, picture, (width - picture.shape[1]) // 2, height - len(picture))
        return cropped

    def _lit(self, layer: Layer, hour: Hour, lift: float) -> Layer:
        ambient = np.array(self._renderer.art.sky[hour].outdoors, np.float32)
        shade(layer, ambient + (1 - ambient) * lift)
        return layer

    def _die(self, sides: int, face: int, colour: Rgb, scale: int = 1) -> Layer:
        """Draws a d6 or a d10 that shows a face."""
        renderer = self._renderer
        layer = renderer.draw(f"d{sides}", Overrides().with_colour("paint", colour), 0)
        numeral = stencil(self._numerals(str(face))[..., COVER], renderer.ink("ink"))
        return enlarged(outlined(centred_on(numeral, layer), renderer.ink("ink")), scale)

    def _number(self, text: str, colour: Rgb, scale: int) -> Layer:
        """Draws digits and the signs + - < = >, outlined."""
        ink = self._renderer.ink("ink")
        layer = enlarged(stencil(self._numerals(text)[..., COVER], solid(colour)), scale)
        for _ in range(scale // 2 + 1):  # The outline closes the gaps, so nothing shows through.
            layer = outlined(layer, ink)
        return layer

    def _numerals(self, text: str) -> Layer:
        sheet, layer = self._renderer.sprite("numerals"), blank(len(text) * _SIGN_WIDTH - 1, 5)
        for place, sign in enumerate(text):
            start = _SIGNS.index(sign) * _SIGN_WIDTH
            blit(layer, sheet[:, start : start + _SIGN_WIDTH], place * _SIGN_WIDTH)
        return layer


def tinted(layer: Layer, colour: Rgb, strength: float) -> Layer:
    """Returns a figure that is tinted with a colour, as when it is struck."""
    return layer + (stencil(layer[..., COVER], solid(colour)) - layer) * np.float32(strength)
