"""Turns the book's drawings into layers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.ui.art import shapes
from game.ui.art.book import CLEAR, ArtBook, Season, Style
from game.ui.art.layers import COVER, SHINE, Ink, Layer, blank, enlarged, lay, stand, stencil
from game.ui.art.picture import Rgb
from game.ui.art.strokes import Stroke

# Shadows lean to blue and highlights to yellow, as a painter would mix them.
_DARKER = np.array([0.74, 0.75, 0.83], dtype=np.float32)
_LIGHTER = np.array([0.3, 0.28, 0.2], dtype=np.float32)


@dataclass(slots=True, frozen=True)
class Look:
    """The replacements in force while something is drawn."""

    colours: Mapping[str, str] = field(default_factory=dict)
    swap: Mapping[str, str] = field(default_factory=dict)

    def within(self, style: Style, chance: Random) -> "Look":
        """Adds a style's replacements, where there are none yet."""
        chosen = {name: chance.choice(choices) for name, choices in style.colours.items()}
        return Look({**chosen, **self.colours}, {**style.swap, **self.swap})

    def wearing(self, shirt: Rgb) -> "Look":
        return Look({**self.colours, "shirt": "#" + bytes(shirt).hex()}, self.swap)


class Easel:
    def __init__(self, book: ArtBook) -> None:
        self.book = book
        self._mixed = lru_cache(maxsize=2048)(self._mix)
        self._letters = lru_cache(maxsize=1024)(self._read_letters)
        self.sprite = lru_cache(maxsize=256)(self._sprite)

    def season(self, name: str) -> Season:
        return self.book.season.get(name, self.book.season["summer"])

    def look(self, style: Style) -> Look:
        return Look().within(style, Random(0))

    def ink(self, name: str, look: Look | None = None) -> Ink:
        base = name.rstrip("+-")
        return self._mixed(look.colours.get(base, base) + name[len(base) :] if look else name)

    def draw(self, name: str, look: Look, seed: int | str) -> Layer:
        """A new layer. Replacements never change which way the chances fall."""
        swapped = look.swap.get(name)
        drawing = self.book.drawings[swapped or name]
        if swapped:  # Once only, so that a replacement may be built on what it replaces.
            look = Look(look.colours, {**look.swap, name: name})
        chance = Random(seed)
        look = look.within(drawing, chance)
        layer = blank(*drawing.extent())
        if drawing.rows:
            letters, grid = self._letters(swapped or name)
            inks = [np.zeros(5) if c == CLEAR else self.ink(self.book.ink[c], look) for c in letters]
            lay(layer, np.array(inks, dtype=np.float32)[grid])
        for stroke in drawing.steps:
            if stroke.drawings:
                self._place(layer, stroke, look, chance)
            else:
                shapes.paint(layer, stroke, [self.ink(colour, look) for colour in stroke.colours], chance)
        return layer

    def _sprite(self, name: str, season: str = "summer", variant: int = 0) -> Layer:
        """Cached, so not to be painted on."""
        return self.draw(name, self.look(self.season(season)), variant)

    def _place(self, layer: Layer, stroke: Stroke, look: Look, chance: Random) -> None:
        def one() -> Layer:
            return self.draw(chance.choice(stroke.drawings), look, chance.getrandbits(32))

        match stroke.numbers:
            case (x, y):
                lay(layer, one(), x, y)
            case (x, y, scale):
                lay(layer, enlarged(one(), scale), x, y)
            case (x, y, width, height, count, *scales):
                for foot in sorted(y + chance.randrange(height) for _ in range(count)):
                    thing = enlarged(one(), scales[0] if scales else 1)
                    if stroke.colours:
                        dark = stencil(thing[..., COVER], self.ink(stroke.colours[0], look))
                        thing = np.where(thing[..., SHINE, None] > 0, thing, dark)
                    stand(layer, thing, x + chance.randrange(width), foot)

    def _read_letters(self, name: str) -> tuple[list[str], NDArray[np.intp]]:
        rows = self.book.drawings[name].rows
        letters = sorted(set("".join(rows)))
        return letters, np.array([[letters.index(letter) for letter in row] for row in rows])

    def _mix(self, name: str) -> Ink:
        base = name.rstrip("+-")
        code = self.book.colour.get(base, base)
        red, green, blue, cover, *_ = *bytes.fromhex(code.strip("#*")), 255
        ink = np.array([red / 255, green / 255, blue / 255, code.endswith("*"), 1], dtype=np.float32)
        for shade in name[len(base) :]:
            rgb = ink[:3]
            ink[:3] = rgb * _DARKER if shade == "-" else rgb + np.minimum(rgb + 0.05, 1 - rgb) * _LIGHTER
        return ink * np.float32(cover / 255)
