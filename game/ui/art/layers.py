"""This module defines layers of paint, and the ways of combining them.

A layer is float32 (height, width, 5): red, green, blue, shine and cover, each from 0 to 1 and already
multiplied by cover. Shine is how far a pixel ignores the dark.

In memory each channel lies whole, one after another, which makes numpy several times quicker here.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from PIL import Image

Layer: TypeAlias = NDArray[np.float32]
Ink: TypeAlias = NDArray[np.float32]
"""An ink is one pixel of a layer."""
Pixels: TypeAlias = NDArray[np.uint8]
N = TypeVar("N", np.float32, np.uint8)

SHINE, COVER = 3, 4
_LUMA = np.array([0.3, 0.55, 0.15], dtype=np.float32)
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], dtype=np.float32) / 16


class FixedPointLayer(Struct, frozen=True):
    """This is a layer in 256ths, which is quicker to lay over finished pixels."""

    transparency: NDArray[np.uint16]
    """This is how much is left of each pixel beneath."""
    colour: NDArray[np.uint16]
    """This is added to each pixel beneath."""

    def over(self, pixels: Pixels) -> Pixels:
        return ((pixels * self.transparency + self.colour) >> 8).astype(np.uint8)


class Decal(Struct, frozen=True):
    """A decal is a small layer, and the part of a picture that it covers."""

    where: tuple[slice, slice]
    layer: FixedPointLayer


def with_decals(pixels: Pixels, decals: Iterable[Decal]) -> Pixels:
    wide = pixels.astype(np.uint16)
    for decal in decals:
        wide[decal.where] = (wide[decal.where] * decal.layer.transparency + decal.layer.colour) >> 8
    return wide.astype(np.uint8)


def blank(width: int, height: int) -> Layer:
    return np.zeros((5, height, width), dtype=np.float32).transpose(1, 2, 0)


def copied(layer: Layer) -> Layer:
    return layer.copy(order="K")


def solid(colour: Sequence[int]) -> Ink:
    return np.array([*(channel / 255 for channel in colour), 0, 1], dtype=np.float32)


def overlap(
    under: tuple[int, ...], above: tuple[int, ...], x: int, y: int
) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """Returns an index into each of two arrays for where they meet, with the second's corner at x, y."""
    left, top = max(x, 0), max(y, 0)
    right, bottom = max(left, min(x + above[1], under[1])), max(top, min(y + above[0], under[0]))
    return (
        (slice(top, bottom), slice(left, right)),
        (slice(top - y, bottom - y), slice(left - x, right - x)),
    )


def blit(under: Layer, above: Layer, x: int = 0, y: int = 0) -> None:
    there, here = overlap(under.shape, above.shape, x, y)
    patch, target = above[here], under[there]
    target *= 1 - patch[..., COVER:]
    target += patch


def blit_standing(under: Layer, above: Layer, x: int, y: int) -> None:
    """Blits a layer with the middle of its bottom row at x, y."""
    blit(under, above, x - above.shape[1] // 2, y + 1 - above.shape[0])


def fill(layer: Layer, x: int, y: int, width: int, height: int, ink: Ink) -> None:
    target = layer[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
    target[:] = ink if ink[COVER] == 1 else target * (1 - ink[COVER]) + ink


def stencil(mask: NDArray[np.bool_] | NDArray[np.float32], ink: Ink) -> Layer:
    return np.asarray(ink[:, None, None] * mask, dtype=np.float32).transpose(1, 2, 0)


def silhouette(layer: Layer, ink: Ink, strength: float = 1.0) -> Layer:
    """Returns a layer's shape in one ink. What shines, such as an eye, keeps its colour."""
    shape = layer * (1 - strength) + stencil(layer[..., COVER], ink) * strength
    return np.where(layer[..., SHINE, None] > 0, layer, shape)


def shade(layer: Layer, gain: NDArray[np.floating[Any]]) -> None:
    """Multiplies a layer's colours by a light, except where it shines."""
    layer[..., :3] *= gain + (1 - gain) * layer[..., SHINE, None]


def padded_to(picture: NDArray[N], width: int, height: int) -> NDArray[N]:
    """Makes a backdrop at least this large. It is mirrored to each side, and its top row is repeated."""
    spare = max(0, width - picture.shape[1] + 1) // 2
    wider = np.pad(picture, ((0, 0), (spare, spare), (0, 0)), "symmetric")
    return np.pad(wider, ((max(0, height - len(picture)), 0), (0, 0), (0, 0)), "edge")


def enlarged(layer: NDArray[N], scale: int) -> NDArray[N]:
    """Scales a layer up. A negative scale also mirrors it."""
    turned = layer[:, ::-1] if scale < 0 else layer
    return turned if abs(scale) == 1 else turned.repeat(abs(scale), axis=1).repeat(abs(scale), axis=0)


def trimmed(layer: Layer) -> Layer:
    """Cuts away the clear margin, unless the whole layer is clear."""
    rows, columns = np.nonzero(layer[..., COVER])
    return layer[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1] if rows.size else layer


def outlined(layer: Layer, ink: Ink) -> Layer:
    """Adds an outline, which makes the layer one pixel larger on every side."""
    height, width = layer.shape[:2]
    mask = np.zeros((height + 2, width + 2), dtype=np.bool_)
    opaque = layer[..., COVER] > 0.9
    for x, y in ((0, 1), (2, 1), (1, 0), (1, 2)):
        mask[y : y + height, x : x + width] |= opaque
    result = stencil(mask, ink)
    blit(result, layer, 1, 1)
    return result


def edge(layer: Layer, x: int, y: int) -> NDArray[np.bool_]:
    """Returns the painted pixels whose neighbour in a direction is clear."""
    opaque = layer[..., COVER] > 0.9
    beside = np.zeros_like(opaque)
    there, here = overlap(opaque.shape, opaque.shape, -x, -y)
    beside[there] = opaque[here]
    return opaque & ~beside


def dither(width: int, height: int) -> NDArray[np.float32]:
    return np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width].astype(np.float32)


@lru_cache(maxsize=64)
def light_falloff(radius: int) -> NDArray[np.float32]:
    """Returns a square of light that falls off in steps from its centre."""
    y, x = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    strength = np.clip(1 - np.hypot(x, y) / max(radius, 1), 0, 1) ** 1.4
    return np.asarray(np.floor(strength * 12 + dither(x.size, y.size) * 0.5) / 12, dtype=np.float32)


def saturated(rgb: Layer, saturation: float | NDArray[np.float32]) -> Layer:
    grey = rgb[..., :1] * _LUMA[0] + rgb[..., 1:2] * _LUMA[1] + rgb[..., 2:] * _LUMA[2]
    return np.asarray(grey + (rgb - grey) * saturation, dtype=np.float32)


def to_fixed_point(layer: Layer) -> FixedPointLayer:
    transparency = np.ascontiguousarray((1 - layer[..., COVER:].repeat(3, axis=2)) * 256 + 0.5, np.uint16)
    # The limit keeps white from wrapping round to black.
    colour = np.minimum(layer[..., :3] * 255 * 256 + 128, 0xFFFF - 255 * transparency)
    return FixedPointLayer(transparency, np.ascontiguousarray(colour, np.uint16))


def to_pixels(layer: Layer) -> Pixels:
    """Converts a layer to RGB bytes. They are read-only, since they are shared through caches."""
    levels, pixels = layer[..., :3].clip(0, 1) * 255 + 0.5, np.empty((*layer.shape[:2], 3), np.uint8)
    for channel in range(3):  # This is twice as quick as interleaving all three at once.
        pixels[..., channel] = levels[..., channel]
    pixels.flags.writeable = False
    return pixels


def resized(pixels: Pixels, width: int, height: int) -> Pixels:
    """Repeats pixels to enlarge a picture, and averages them to shrink it."""
    scale = max(1, width // pixels.shape[1])
    if (scale * pixels.shape[0], scale * pixels.shape[1]) == (height, width):
        return enlarged(pixels, scale)
    method = Image.Resampling.NEAREST if width > pixels.shape[1] else Image.Resampling.BOX
    return np.asarray(Image.fromarray(pixels).resize((width, height), method))


def centred_on(layer: Layer, card: Layer) -> Layer:
    blit(card, layer, (card.shape[1] - layer.shape[1]) // 2, (card.shape[0] - layer.shape[0]) // 2)
    return card


def on_background(layer: Layer, width: int, height: int, background: Sequence[int]) -> Pixels:
    """Centres a layer on a background of the promised size, whatever size a mod drew it."""
    return to_pixels(centred_on(layer, blank(width, height) + solid(background)))
