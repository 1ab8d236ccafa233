"""One composed picture of the window: its cells, its art, and what the pointer can do on it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import groupby

import numpy as np
from msgspec import Struct
from tcod.console import Console

from game.ui.art.picture import CELL_HEIGHT, CELL_WIDTH, Rgb
from game.ui.spans import Click, Line, Tip, Tone, Typeset
from game.ui.typesetting import BOLD, CODES, Paints, glyphs_of, set_line

ART = 0xF0000
"""Private-use code points from here on are art: one tile for each cell."""

_FADED = bytes(level // 8 * 5 for level in range(256))


class Rect(Struct, frozen=True):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def within(self, other: "Rect") -> "Rect":
        x, y = self.x, self.y
        if 0 <= x - other.x <= other.width - self.width and 0 <= y - other.y <= other.height - self.height:
            return self
        x, y = max(x, other.x), max(y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    @property
    def cells(self) -> tuple[slice, slice]:
        return slice(self.y, self.y + self.height), slice(self.x, self.x + self.width)


class Hotspot(Struct, frozen=True):
    rect: Rect
    click: Click | None = None
    hover: Click | None = None
    tip: Tip | None = None
    wheel: Callable[[int], object] | None = None
    """Given the notches turned: positive is down."""


def _hotspots_of(line: Line, x: int, y: int) -> Iterator[Hotspot]:
    """Neighbouring spans that do the same thing are one hotspot."""
    for (click, tip), alike in groupby((span for span in line if span.text), lambda it: (it.click, it.tip)):
        width = sum(len(span.text) for span in alike)
        if click or tip:
            yield Hotspot(Rect(x, y, width, 1), click, None, tip)
        x += width


class Frame:
    def __init__(self, columns: int, rows: int, tones: Mapping[str, Rgb]) -> None:
        self.tones = tones
        self._paints = Paints(tones)
        self.rect = Rect(0, 0, columns, rows)
        # Each array is a view of plain bytes, into which a few cells are written far quicker.
        self._ch = bytearray(" ".encode(CODES)) * (columns * rows)
        self._fg = bytearray(b"\xff") * (3 * columns * rows)
        self._bg = bytearray(tones["background"]) * (columns * rows)
        self._inked = bytearray(columns * rows)
        self.ch = np.frombuffer(self._ch, "<i4").reshape(rows, columns)
        self.fg = np.frombuffer(self._fg, np.uint8).reshape(rows, columns, 3)
        self.bg = np.frombuffer(self._bg, np.uint8).reshape(rows, columns, 3)
        self.inked = np.frombuffer(self._inked, bool).reshape(rows, columns)
        """The cells that hold text."""
        self.art = np.empty((rows, CELL_HEIGHT, columns, CELL_WIDTH, 3), np.uint8).swapaxes(1, 2)
        """By cell, and then by pixel; only that of an art cell means anything.

        In memory it is one picture, so a picture is copied in whole rows.
        """
        self._hotspots: list[Hotspot] = []
        self._unmade: list[Hotspot | Callable[[], Iterable[Hotspot]]] = []
        self.faults: list[str] = []
        """Text that was cut off, or printed over other text."""
        self.typing = False
        self.redraw_in: float | None = None

    def colour(self, tone: Tone) -> Rgb:
        return self.tones[tone] if isinstance(tone, str) else tone

    def is_inked(self, x: int, y: int, width: int) -> bool:
        start = y * self.rect.width + x
        return 1 in self._inked[start : start + width]

    def put(self, x: int, y: int, line: Line, text: str, tone: Tone) -> None:
        """The line, whose characters are `text`, must fit in the row. `tone` is for spans that have none."""
        cells = line.cells if type(line) is Typeset else None
        if not (cells and cells.tones is self.tones and cells.tone == tone):
            cells = set_line(line, text, tone, self._paints)
            if type(line) is Typeset:
                line.cells = cells
        start = y * self.rect.width + x
        end = start + len(text)
        self._ch[4 * start : 4 * end] = cells.codes
        self._fg[3 * start : 3 * end] = cells.colours
        self._inked[start:end] = cells.ink
        for offset, shade in cells.shades:
            self._bg[3 * start + offset : 3 * start + offset + len(shade)] = shade
        self._unmade.append(partial(_hotspots_of, line, x, y))

    def paint(self, rect: Rect, fg: Tone | None = None, bg: Tone | None = None) -> None:
        if fg:
            self._repeat(self._fg, self._paints[fg], rect)
        if bg:
            self._repeat(self._bg, self._paints[bg], rect)

    def cover(self, rect: Rect, glyph: str) -> None:
        """With a glyph that does not count as text."""
        self._repeat(self._ch, glyphs_of(glyph)[0], rect)
        self._repeat(self._inked, b"\0", rect)

    def fade(self, rect: Rect) -> None:
        for start in self._row_starts(rect, 3):
            cells = slice(start, start + 3 * rect.width)
            self._fg[cells] = self._fg[cells].translate(_FADED)

    def _repeat(self, plane: bytearray, cell: bytes, rect: Rect) -> None:
        """A row at a time: numpy would take longer to get started."""
        row = cell * rect.width
        size = len(row)
        for start in self._row_starts(rect, len(cell)):
            plane[start : start + size] = row

    def _row_starts(self, rect: Rect, depth: int) -> range:
        """In a plane with so many bytes a cell."""
        step = depth * self.rect.width
        first = rect.y * step + depth * rect.x
        return range(first, first + step * rect.height, step)

    def answer(self, spots: Hotspot | Callable[[], Iterable[Hotspot]]) -> None:
        """A function is called only if the hotspots are wanted, which they seldom are in play by keys."""
        self._unmade.append(spots)

    @property
    def hotspots(self) -> list[Hotspot]:
        """Those drawn so far, in that order."""
        for spots in self._unmade:
            self._hotspots += [spots] if isinstance(spots, Hotspot) else spots()
        self._unmade.clear()
        return self._hotspots

    def console(self) -> Console:
        """A new one, for tcod to render."""
        console = Console(self.rect.width, self.rect.height)
        console.ch[:], console.fg[:], console.bg[:] = self.ch, self.fg, self.bg
        return console

    def recede(self) -> None:
        """Dims all that is drawn so far and puts it out of reach, ready for a popup."""
        self.fg[:] = self.fg // 5 * 2
        self.bg[:] = self.bg // 2
        self._hotspots, self._unmade = [], []
        self.typing = False

    def under(self, cell: tuple[int, int] | None) -> list[Hotspot]:
        """Topmost first."""
        return [spot for spot in reversed(self.hotspots) if spot.rect.holds(*cell)] if cell else []

    def lines(self) -> list[str]:
        """The text on screen; art reads as spaces."""
        codes = np.where(self.ch >= ART, ord(" "), np.where(self.ch >= BOLD, self.ch - BOLD, self.ch))
        return [row.tobytes().decode(CODES) for row in codes.astype("<u4")]
