"""The overlay painter draws tints, arrows, weather and moving figures over the lit city."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from game.ui.art.drawing import Overrides, Renderer
from game.ui.art.layers import (
    FixedPointLayer,
    Pixels,
    enlarged,
    light_falloff,
    outlined,
    overlap,
    solid,
    stencil,
    to_fixed_point,
)
from game.ui.art.people import PeoplePainter
from game.ui.art.picture import LOT_HEIGHT, LOT_WIDTH, Arrow, CityPicture, Rgb, Tint, Window
from game.ui.art.shapes import points

# An arrow is drawn pointing east, and takes this many quarter turns to point each way.
_TURNS = {(1, 0): 0, (0, -1): 1, (-1, 0): 2, (0, 1): 3}
_LARGEST_RADIUS = 400

_RIME_STEP = 0.17  # Each of rime's four bands is this much more opaque than the last.


class OverlayPainter:
    def __init__(self, renderer: Renderer, people: PeoplePainter) -> None:
        self._renderer, self._people = renderer, people
        self._mark = lru_cache(maxsize=32)(self._make_mark)
        self._blizzard = lru_cache(maxsize=2)(self._snowstorm)

    def paint(self, pixels: Pixels, city: CityPicture, window: Window) -> None:
        """Draws over the picture of the lots in the window."""
        if city.blizzard:
            pixels[:] = self._blizzard(window).over(pixels)
        if city.rime:
            self._frost_over(pixels, city.rime)
        in_view = set(window.lots(city.width))
        for tint in city.tints:
            if tint.lot in in_view:
                _tint(pixels, tint, *window.place(*city.corner(tint.lot)))
        for ring in city.rings:
            self._ring(pixels, *window.place(*city.centre(ring.lot)), ring.reach)
        self._path(pixels, [window.place(*city.corner(lot)) for lot in city.path])
        for lot in in_view.intersection(city.ghosts):
            _stamp(
                pixels, to_fixed_point(self._renderer.sprite("lot_ghost")), *window.place(*city.corner(lot))
            )
        for arrow in city.arrows:
            self._arrow(pixels, city, window, arrow)
        if city.cursor is not None:
            x, y = window.place(*city.corner(city.cursor))
            _stamp(pixels, self._mark("cursor"), x - 1, y - 1)
        for actor in city.actors:
            who = actor.who
            sprite = self._people.enemy(who) if isinstance(who, str) else self._people.survivor(who)
            facing = enlarged(sprite, -1 if actor.mirrored else 1)
            _stamp_centred(pixels, to_fixed_point(facing), *window.place(actor.x, actor.y - len(sprite) // 2))
        for flash in city.flashes:
            burst = _burst(min(max(flash.radius, 1), LOT_WIDTH * 2), flash.colour)
            _stamp_centred(pixels, burst, *window.place(flash.x, flash.y))

    def _make_mark(self, name: str, quarter_turns: int = 0, colour: Rgb | None = None) -> FixedPointLayer:
        reds = (
            Overrides().with_colour("eye", colour).with_colour("red", colour, "-") if colour else Overrides()
        )
        sprite = self._renderer.draw(name, reds, 0)
        return to_fixed_point(np.rot90(outlined(sprite, self._renderer.ink("ink")), quarter_turns))

    def _path(self, pixels: Pixels, corners: list[tuple[int, int]]) -> None:
        stops = [(x + 23, y + 26) for x, y in corners]
        trail = [point for start, end in pairwise(stops) for point in points(*start, *end)[1:]]
        for x, y in trail[14::5]:
            _stamp_centred(pixels, self._mark("footstep"), x, y)
        if trail:
            _stamp_centred(pixels, self._mark("goal"), *trail[-1])

    def _arrow(self, pixels: Pixels, city: CityPicture, window: Window, arrow: Arrow) -> None:
        box = city.box_of(arrow)
        sprite = self._mark(
            "horde_arrow" if arrow.horde else "arrow", _TURNS[city.way_of(arrow)], arrow.colour
        )
        _stamp_centred(pixels, sprite, *window.place(box.x + box.width // 2, box.y + box.height // 2))

    def _ring(self, pixels: Pixels, x: int, y: int, reach: float) -> None:
        """Draws three rings of noise, the outermost dotted."""
        colour = self._renderer.ink("noise")[:3] * 255
        for share, gap in ((0.4, 1), (0.7, 1), (1.0, 2)):
            radius = min(max(reach, 0.4) * share * LOT_WIDTH, _LARGEST_RADIUS)
            angles = np.linspace(0, 2 * np.pi, int(radius * 7))
            angles = angles[np.arange(angles.size) // 4 % gap == 0]
            xs = np.rint(x + np.cos(angles) * radius).astype(int)
            ys = np.rint(y + np.sin(angles) * radius * LOT_HEIGHT / LOT_WIDTH).astype(int)
            inside = (xs >= 0) & (xs < pixels.shape[1]) & (ys >= 0) & (ys < pixels.shape[0])
            pixels[ys[inside], xs[inside]] = pixels[ys[inside], xs[inside]] * 0.25 + colour * 0.75

    def _snowstorm(self, window: Window) -> FixedPointLayer:
        columns = range(window.column, window.column + window.width)
        gusts = [
            [self._renderer.sprite("lot_blizzard", variant=(x * 3 + y * 5) % 7) for x in columns]
            for y in range(window.row, window.row + window.height)
        ]
        return to_fixed_point(np.vstack([np.hstack(row) for row in gusts]))

    def _frost_over(self, pixels: Pixels, depth: int) -> None:
        order, depths = _frost_front(*pixels.shape[:2])
        ends = depths.searchsorted(np.arange(1, 5, dtype=np.float32) * depth / 4)
        covers = np.arange(4, 0, -1, dtype=np.float32)[None] * _RIME_STEP
        steps = to_fixed_point(stencil(covers, self._renderer.ink("snow")))
        rime = FixedPointLayer(*(each[0].repeat(np.diff(ends, prepend=0), axis=0) for each in astuple(steps)))
        frosted, whole = order[: ends[-1]], pixels.reshape(-1, 3)
        # As one item of three bytes, a pixel is put back several times quicker.
        whole.view("V3").put(frosted, rime.over(whole.take(frosted, axis=0)).view("V3"))


@lru_cache(maxsize=1)
def _frost_front(height: int, width: int) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """Returns the pixels in the order in which rime reaches them, and how deep it must be for each.

    Rime grows in slanting needles, and from the corners.
    """
    y, x = np.ogrid[:height, :width]
    across, down = np.minimum(x, width - 1 - x), np.minimum(y, height - 1 - y)
    inward = (across + 1) * (down + 1) / (across + down + 2)
    lengths = np.random.default_rng(0).random(height + width) ** 3
    depths = np.asarray(
        inward / (0.45 + np.maximum(lengths[x + y], lengths[x - y + height])), np.float32
    ).ravel()
    order = depths.argsort()
    return order, depths[order]


def _tint(pixels: Pixels, tint: Tint, x: int, y: int) -> None:
    target = pixels[y : y + LOT_HEIGHT - 1, x : x + LOT_WIDTH - 1]
    strength = np.float32(min(max(tint.strength, 0), 1))
    target[:] = target * (1 - strength) + np.array(tint.colour, dtype=np.float32) * strength


def _burst(radius: int, colour: Rgb) -> FixedPointLayer:
    y, x = np.abs(np.mgrid[-radius : radius + 1, -radius : radius + 1])
    star = np.sqrt(x) + np.sqrt(y) <= np.sqrt(radius)
    return to_fixed_point(stencil(np.maximum(light_falloff(radius), star), solid(colour)))


def _stamp_centred(pixels: Pixels, mark: FixedPointLayer, x: int, y: int) -> None:
    _stamp(pixels, mark, x - mark.transparency.shape[1] // 2, y - mark.transparency.shape[0] // 2)


def _stamp(pixels: Pixels, mark: FixedPointLayer, x: int, y: int) -> None:
    there, here = overlap(pixels.shape, mark.transparency.shape, x, y)
    pixels[there] = FixedPointLayer(mark.transparency[here], mark.colour[here]).over(pixels[there])
