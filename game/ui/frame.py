"""One composed picture of the window: its cells, its art, and what the pointer can do on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from tcod.console import Console

from game.ui.look import RGB
from game.ui.spans import Click, Tip, Tone

ART_WIDTH, ART_HEIGHT = 5, 10  # pixels of art in a cell

# Private-use code points: the bold form of each character below BOLD_COUNT, and one art tile for each cell.
BOLD, BOLD_COUNT = 0xE000, 0x1900
ART = 0xF0000


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def within(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    @property
    def cells(self) -> tuple[slice, slice]:
        return slice(self.y, self.y + self.height), slice(self.x, self.x + self.width)


@dataclass(frozen=True, slots=True)
class Hotspot:
    rect: Rect
    click: Click | None = None
    hover: Click | None = None
    tip: Tip | None = None
    wheel: Callable[[int], object] | None = None
    """Given the notches turned: positive is down."""


class Frame:
    def __init__(self, columns: int, rows: int, tones: Mapping[str, RGB]) -> None:
        self.tones = tones
        self.rect = Rect(0, 0, columns, rows)
        self.console = Console(columns, rows)
        self.ch, self.fg, self.bg = self.console.ch, self.console.fg, self.console.bg
        self.bg[:] = tones["background"]
        self.art = np.zeros((rows, columns, ART_HEIGHT, ART_WIDTH, 3), np.uint8)
        self.inked = np.zeros((rows, columns), bool)
        self.hotspots: list[Hotspot] = []
        self.faults: list[str] = []
        """Text that was cut off, or printed over other text."""
        self.typing = False
        self.redraw_in: float | None = None

    def colour(self, tone: Tone) -> RGB:
        return self.tones[tone] if isinstance(tone, str) else tone

    def recede(self) -> None:
        """Dims all that is drawn so far and puts it out of reach, ready for a popup."""
        self.fg[:] = self.fg // 5 * 2
        self.bg[:] = self.bg // 2
        self.hotspots.clear()
        self.typing = False

    def under(self, cell: tuple[int, int] | None) -> list[Hotspot]:
        """Topmost first."""
        return [spot for spot in reversed(self.hotspots) if cell and spot.rect.holds(*cell)]

    def lines(self) -> list[str]:
        """The text on screen; art reads as spaces."""
        codes = np.where(self.ch >= ART, ord(" "), np.where(self.ch >= BOLD, self.ch - BOLD, self.ch))
        return [row.tobytes().decode("utf-32-le") for row in codes.astype("<u4")]
