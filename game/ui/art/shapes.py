"""These functions paint the strokes that put colour on a layer."""

from collections.abc import Sequence
from random import Random

import numpy as np

from game.ui.art.layers import COVER, Ink, Layer, blit, dither, fill, light_falloff, overlap, stencil
from game.ui.art.strokes import Stroke


def paint(layer: Layer, stroke: Stroke, inks: Sequence[Ink], rng: Random) -> None:
    if stroke.verb == "hole":
        x, y, width, height = stroke.numbers
        layer[overlap(layer.shape, (height, width), x, y)[0]] = 0
        return
    ink = inks[0]
    match stroke.verb, stroke.numbers:
        case "box", (x, y, width, height):
            fill(layer, x, y, width, height, ink)
        case "oval", (x, y, width, height):
            across = (np.arange(width) * 2 + 1 - width) / width
            down = (np.arange(height)[:, None] * 2 + 1 - height) / height
            blit(layer, stencil(across**2 + down**2 <= 1, ink), x, y)
        case "peak", (x, y, width, height, top):
            inset = np.linspace((width - top) / 2, 0, height).round()[:, None]
            columns = np.arange(width)
            blit(layer, stencil((columns >= inset) & (columns < width - inset), ink), x, y)
        case "line", (x, y, end_x, end_y):
            for point in points(x, y, end_x, end_y):
                fill(layer, *point, 1, 1, ink)
        case "grid", (x, y, width, height, columns_count, rows_count, step_x, step_y):
            for top in range(y, min(y + rows_count * step_y, layer.shape[0]), step_y):
                for left in range(x, min(x + columns_count * step_x, layer.shape[1]), step_x):
                    fill(layer, left, top, width, height, rng.choice(inks))
        case "specks", (x, y, width, height, count, length):
            for _ in range(count):
                left, top = rng.randrange(width), rng.randrange(height)
                run = min(rng.randint(1, length), width - left)
                fill(layer, x + left, y + top, run, 1, rng.choice(inks))
        case "fade", (x, y, width, height):
            blit(layer, _gradient(width, height, inks), x, y)
        case "glow", (x, y, radius):
            there, here = overlap(layer.shape, light_falloff(radius).shape, x - radius, y - radius)
            layer[there][..., :3] += (
                light_falloff(radius)[here][..., None] * ink[:3] * layer[there][..., COVER:]
            )
        case "hills", (x, y, width, height):
            waves = [np.sin(np.arange(width) / span + rng.random() * 7) * span for span in (23, 11, 4)]
            ridge = (np.sum(waves, axis=0) / 76 + 0.5) * height * 0.8
            blit(layer, stencil(np.arange(height)[:, None] >= ridge, ink), x, y)
        case "skyline", (x, y, width, height):
            _skyline(layer, x, y, width, height, inks, rng)


def points(x: int, y: int, end_x: int, end_y: int) -> list[tuple[int, int]]:
    """Returns the pixels of a straight line, from its start."""
    steps = max(abs(end_x - x), abs(end_y - y), 1)
    return [
        (x + round((end_x - x) * n / steps), y + round((end_y - y) * n / steps)) for n in range(steps + 1)
    ]


def _gradient(width: int, height: int, inks: Sequence[Ink]) -> Layer:
    """Returns bands of colour, three from each ink to the next, dithered where they meet."""
    bands = (len(inks) - 1) * 3
    band = (np.linspace(0, bands, height)[:, None] + dither(width, height) * 0.5 + 0.25).astype(np.intp)
    depths, stops = np.arange(bands + 1) / 3, np.arange(len(inks))
    channels = np.array([np.interp(depths, stops, channel) for channel in np.transpose(inks)], np.float32)
    return channels.take(band, 1).transpose(1, 2, 0)


def _skyline(layer: Layer, x: int, y: int, width: int, height: int, inks: Sequence[Ink], rng: Random) -> None:
    wall, *windows = inks
    end, base = x + width, y + height
    while x < end:
        span = min(rng.randint(6, 9 + height // 4), end - x)
        top = base - int(height * (0.25 + 0.65 * rng.random() ** 1.6))
        fill(layer, x, top, span, base - top, wall)
        match rng.randrange(5):
            case 0:
                fill(layer, x + span // 2, top - height // 8, 1, height // 8, wall)
            case 1:
                fill(layer, x + 2, top - 3, max(span - 4, 0), 3, wall)
            case 2:
                for column in range(span):
                    broken = (span - column) // 2 + rng.randrange(2)
                    fill(layer, x + column, top - broken, 1, broken, wall)
        for row in range(top + 3, base - 2, 4) if windows else ():
            for column in range(x + 2, x + span - 2, 3):
                if rng.random() < 0.5:
                    fill(layer, column, row, 1, 2, rng.choice(windows))
        x += span
