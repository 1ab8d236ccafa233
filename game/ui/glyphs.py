"""Lines, blocks and bars are drawn in code, because a font's own leave seams between cells."""

import numpy as np
from numpy.typing import NDArray

# The arms of each line glyph: left, right, up, down.
_LIGHT = {
    "─": "lr", "│": "ud", "┌": "rd", "┐": "ld", "└": "ru", "┘": "lu", "├": "rud", "┤": "lud",
    "┬": "lrd", "┴": "lru", "┼": "lrud", "╴": "l", "╶": "r", "╵": "u", "╷": "d",
}  # fmt: skip
_HEAVY = {"━": "lr", "┃": "ud", "┏": "rd", "┓": "ld", "┗": "ru", "┛": "lu"}

# Left, top, right and bottom in eighths of the cell, and opacity.
_BLOCKS = {
    "▀": (0, 0, 8, 4, 255), "▐": (4, 0, 8, 8, 255), "▔": (0, 0, 8, 1, 255), "▕": (7, 0, 8, 8, 255),
    "░": (0, 0, 8, 8, 64), "▒": (0, 0, 8, 8, 128), "▓": (0, 0, 8, 8, 192),
    "▬": (0, 2.5, 8, 5.5, 255), "▭": (0, 2.5, 8, 5.5, 200),
    **{glyph: (0, 7 - index, 8, 8, 255) for index, glyph in enumerate("▁▂▃▄▅▆▇█")},
    **{glyph: (0, 0, index + 1, 8, 255) for index, glyph in enumerate("▏▎▍▌▋▊▉")},
}  # fmt: skip


def drawn_glyph(glyph: str, width: int, height: int) -> NDArray[np.uint8] | None:
    """Returns a glyph's opacity, or None if it is left to the font."""
    mask = np.zeros((height, width), np.uint8)
    if glyph in _BLOCKS:
        left, top, right, bottom, opacity = _BLOCKS[glyph]
        mask[_eighths(top, bottom, height), _eighths(left, right, width)] = opacity
        return mask
    arms = _LIGHT.get(glyph) or _HEAVY.get(glyph)
    if arms is None:
        return None
    stroke = max(1, round(width / 10)) * (2 if glyph in _HEAVY else 1)
    x, y = (width - stroke) // 2, (height - stroke) // 2
    mask[y : y + stroke, (0 if "l" in arms else x) : (width if "r" in arms else x + stroke)] = 255
    mask[(0 if "u" in arms else y) : (height if "d" in arms else y + stroke), x : x + stroke] = 255
    return mask


def _eighths(start: float, end: float, size: int) -> slice:
    first = min(size - 1, round(start * size / 8))
    return slice(first, max(first + 1, round(end * size / 8)))
