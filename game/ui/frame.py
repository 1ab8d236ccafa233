"""A frame is one picture of the window: a tcod console, its pixel art, and what the pointer can do on it."""

from collections.abc import Callable, Mapping

import numpy as np
from msgspec import Struct
from tcod.console import Console

from game.ui.art.picture import CELL_HEIGHT, CELL_WIDTH, Rgb
from game.ui.spans import Click, Tip, Tone

BOLD = 0xE000
"""The private-use code points from here on are the bold forms of the first `BOLD_COUNT` characters."""
BOLD_COUNT = 0x1900
ART = 0xF0000
"""The private-use code points from here on are art. Each cell of the console has a tile of its own."""


class Rect(Struct, frozen=True):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def within(self, other: "Rect") -> "Rect":
        """Returns the part of this rectangle that lies inside the other."""
        x, y = self.x, self.y
        if 0 <= x - other.x <= other.width - self.width and 0 <= y - other.y <= other.height - self.height:
            return self
        x, y = max(x, other.x), max(y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    @property
    def cells(self) -> tuple[slice, slice]:
        """Returns the index of this rectangle in any of a frame's arrays."""
        return slice(self.y, self.y + self.height), slice(self.x, self.x + self.width)


class Hotspot(Struct, frozen=True):
    """A hotspot is a rectangle that responds to the pointer."""

    rect: Rect
    click: Click | None = None
    hover: Click | None = None
    tip: Tip | None = None
    wheel: Callable[[int], object] | None = None
    """It is called with the notches turned. Positive is down."""


class Frame:
    def __init__(self, columns: int, rows: int, tones: Mapping[str, Rgb]) -> None:
        self.tones = tones
        self.rect = Rect(0, 0, columns, rows)
        self.console = Console(columns, rows)
        self.console.clear(bg=tones["background"])
        self.pixels = np.empty((rows * CELL_HEIGHT, columns * CELL_WIDTH, 3), np.uint8)
        """This is all the art as one picture."""
        self.art = self.pixels.reshape(rows, CELL_HEIGHT, columns, CELL_WIDTH, 3).swapaxes(1, 2)
        """`art[y, x]` holds the pixels of a cell. They mean something only if the cell shows art."""
        self.art_codes = ART + np.arange(rows * columns, dtype=np.int32).reshape(rows, columns)
        """A cell shows its art when it holds this code point."""
        self.has_text = np.zeros((rows, columns), bool)
        """This is true of each cell that holds a printed character other than a space."""
        self.hotspots: list[Hotspot] = []
        self.faults: list[str] = []
        """This lists the text that was cut off, or printed over other text. Tests require it to be empty."""
        self.toast_rows = 0
        """The screens have given up this many of the last rows to toasts."""
        self.typing = False
        self.redraw_in: float | None = None

    def colour(self, tone: Tone) -> Rgb:
        return self.tones[tone] if isinstance(tone, str) else tone

    def dim_for_popup(self) -> None:
        """Dims all that is drawn so far, and stops it from taking the pointer or typed text."""
        self.console.fg[:] = self.console.fg // 5 * 2
        self.console.bg[:] = self.console.bg // 2
        self.hotspots.clear()
        self.typing = False

    def under(self, cell: tuple[int, int] | None) -> list[Hotspot]:
        """Returns the hotspots at a cell, topmost first."""
        return [spot for spot in reversed(self.hotspots) if spot.rect.holds(*cell)] if cell else []

    def lines(self) -> list[str]:
        """Returns the text on screen. Art reads as spaces."""
        ch = self.console.ch
        codes = np.where(ch >= ART, ord(" "), np.where(ch >= BOLD, ch - BOLD, ch))
        return [row.tobytes().decode("utf-32-le") for row in codes.astype("<u4")]
