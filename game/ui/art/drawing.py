"""The renderer turns the content's drawings into layers."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random

import numpy as np
from msgspec import Struct, field
from msgspec.structs import replace
from numpy.typing import NDArray

from game.content.media_layers import Media
from game.ui.art import shapes
from game.ui.art.definitions import CLEAR, ArtContent, Season, Style, drawing_name
from game.ui.art.layers import (
    COVER,
    Ink,
    Layer,
    blank,
    blit,
    blit_standing,
    enlarged,
    silhouette,
)
from game.ui.art.picture import Rgb
from game.ui.art.strokes import Stroke

# Shadows lean to blue and highlights to yellow, as a painter would mix them.
_DARKER = np.array([0.74, 0.75, 0.83], dtype=np.float32)
_LIGHTER = np.array([0.3, 0.28, 0.2], dtype=np.float32)


class Overrides(Struct, frozen=True):
    """These are the colours and drawings that are replaced while something is drawn."""

    colours: Mapping[str, str] = field(default_factory=dict)
    swap: Mapping[str, str] = field(default_factory=dict)

    drawn: list[str] | None = None
    """If there is a list, it collects the name of every drawing that is used."""

    def with_style(self, style: Style, rng: Random) -> "Overrides":
        """Adds a style's replacements, where there are none yet."""
        chosen = {name: rng.choice(choices) for name, choices in style.colours.items()}
        return Overrides({**chosen, **self.colours}, {**style.swap, **self.swap}, self.drawn)

    def with_colour(self, name: str, colour: Rgb, shade: str = "") -> "Overrides":
        return replace(self, colours={**self.colours, name: "#" + bytes(colour).hex() + shade})


class Renderer:
    def __init__(self, art: ArtContent, inherited: Mapping[str, str], media: Media | None = None) -> None:
        self.art = art
        self._files = {
            drawing_name(kind, name): file
            for (section, kind, name), file in (media or {}).items()
            if section == "art"
        }
        self._names = {name: name for name in art.drawings} | dict(inherited)
        self._mixed = lru_cache(maxsize=2048)(self._mix)
        self._letters = lru_cache(maxsize=1024)(self._read_letters)
        self.sprite = lru_cache(maxsize=256)(self._sprite)

    def find(self, kind: str, *ids: str) -> str:
        """Returns the name of the drawing for the first of some ids that has art, or inherits it."""
        return next(self._names[name] for each in ids if (name := f"{kind}.{each}") in self._names)

    def season(self, name: str) -> Season:
        return self.art.season.get(name, self.art.season["summer"])

    def overrides(self, style: Style) -> Overrides:
        return Overrides().with_style(style, Random(0))

    def ink(self, name: str, overrides: Overrides | None = None) -> Ink:
        base = name.rstrip("+-")
        return self._mixed(overrides.colours.get(base, base) + name[len(base) :] if overrides else name)

    def draw(self, name: str, overrides: Overrides, seed: int | str) -> Layer:
        """Draws on a new layer. Overrides never change the random choices that a seed makes."""
        swapped = overrides.swap.get(name)
        drawing = self.art.drawings[swapped or name]
        if swapped:  # It is swapped only once, so that a replacement may be built on what it replaces.
            overrides = replace(overrides, swap={**overrides.swap, name: name})
        if overrides.drawn is not None:
            overrides.drawn.append(name)
        rng = Random(seed)
        overrides = overrides.with_style(drawing, rng)
        layer = blank(*drawing.extent())
        if file := self._files.get(swapped or name):
            blit(layer, self._painted(file.pixels, overrides))
        if drawing.rows:
            letters, grid = self._letters(swapped or name)
            inks = [np.zeros(5) if c == CLEAR else self.ink(self.art.ink[c], overrides) for c in letters]
            blit(layer, np.array(inks, dtype=np.float32)[grid])
        for stroke in drawing.steps:
            if stroke.drawings:
                self._place(layer, stroke, overrides, rng)
            else:
                shapes.paint(layer, stroke, [self.ink(colour, overrides) for colour in stroke.colours], rng)
        return layer

    def _sprite(self, name: str, season: str = "summer", variant: int = 0) -> Layer:
        """Draws a sprite. It is cached, so it must not be painted on."""
        return self.draw(name, self.overrides(self.season(season)), variant)

    def _painted(self, pixels: NDArray[np.uint8], overrides: Overrides) -> Layer:
        """Turns a PNG into a layer. A pixel in a colour of the palette shines, or is replaced, as that is."""
        layer = blank(pixels.shape[1], pixels.shape[0])
        layer[..., COVER] = pixels[..., 3] / 255
        layer[..., :3] = pixels[..., :3] / 255 * layer[..., COVER:]
        codes = np.ascontiguousarray(pixels).view(">u4")[..., 0]
        for name, code in self.art.colour.items():
            if code.endswith("*") or name in overrides.colours:
                layer[codes == int(code.strip("#*").ljust(8, "f"), 16)] = self.ink(name, overrides)
        return layer

    def _place(self, layer: Layer, stroke: Stroke, overrides: Overrides, rng: Random) -> None:
        def one() -> Layer:
            return self.draw(rng.choice(stroke.drawings), overrides, rng.getrandbits(32))

        match stroke.numbers:
            case (x, y):
                blit(layer, one(), x, y)
            case (x, y, scale):
                blit(layer, enlarged(one(), scale), x, y)
            case (x, y, width, height, count, *scales):
                for foot in sorted(y + rng.randrange(height) for _ in range(count)):
                    thing = enlarged(one(), scales[0] if scales else 1)
                    if stroke.colours:
                        thing = silhouette(thing, self.ink(stroke.colours[0], overrides))
                    blit_standing(layer, thing, x + rng.randrange(width), foot)

    def _read_letters(self, name: str) -> tuple[list[str], NDArray[np.intp]]:
        rows = self.art.drawings[name].rows
        letters = sorted(set("".join(rows)))
        return letters, np.array([[letters.index(letter) for letter in row] for row in rows])

    def _mix(self, name: str) -> Ink:
        base = name.rstrip("+-")
        code = self.art.colour.get(base, base)
        red, green, blue, cover, *_ = *bytes.fromhex(code.strip("#*")), 255
        ink = np.array([red / 255, green / 255, blue / 255, code.endswith("*"), 1], dtype=np.float32)
        for shade in name[len(base) :]:
            rgb = ink[:3]
            ink[:3] = rgb * _DARKER if shade == "-" else rgb + np.minimum(rgb + 0.05, 1 - rgb) * _LIGHTER
        return ink * np.float32(cover / 255)
