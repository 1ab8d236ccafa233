"""A rectangle of the frame to draw in. Coordinates are its own, and nothing drawn can leave it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from game.ui.art.picture import CELL_HEIGHT, CELL_WIDTH
from game.ui.frame import ART, Frame, Hotspot, Rect
from game.ui.spans import Click, Line, Tip, Tone, Typeset, Words, between, flattened, plain, wrap

Align = Literal["left", "centre", "right"]


@lru_cache(maxsize=1)
def _art_codes(rows: int, columns: int) -> NDArray[np.int32]:
    return ART + np.arange(rows * columns, dtype=np.int32).reshape(rows, columns)


class Canvas:
    def __init__(self, frame: Frame, rect: Rect | None = None, clip: Rect | None = None) -> None:
        self.frame = frame
        self.rect = rect or frame.rect
        self.clip = self.rect.within(clip or frame.rect)
        self.width, self.height = self.rect.width, self.rect.height
        self.row = 0
        """Where `write` and the widgets go next; they move it down."""

    @property
    def rows_left(self) -> int:
        return max(0, self.height - self.row)

    def region(self, x: int, y: int, width: int, height: int) -> "Canvas":
        rect = Rect(self.rect.x + x, self.rect.y + y, width if width > 0 else 0, height if height > 0 else 0)
        return Canvas(self.frame, rect, self.clip)

    def inset(self, x: int, y: int = 0) -> "Canvas":
        return self.region(x, y, self.width - 2 * x, self.height - 2 * y)

    def centred(self, width: int, height: int) -> "Canvas":
        width, height = min(width, self.width), min(height, self.height)
        return self.region((self.width - width) // 2, (self.height - height) // 2, width, height)

    def split_x(self, x: int) -> tuple["Canvas", "Canvas"]:
        """Left and right. A negative `x` counts from the right."""
        x = max(0, self.width + x) if x < 0 else min(x, self.width)
        return self.region(0, 0, x, self.height), self.region(x, 0, self.width - x, self.height)

    def split_y(self, y: int) -> tuple["Canvas", "Canvas"]:
        """Top and bottom. A negative `y` counts from the bottom."""
        y = max(0, self.height + y) if y < 0 else min(y, self.height)
        return self.region(0, 0, self.width, y), self.region(0, y, self.width, self.height - y)

    def take(self, rows: int) -> "Canvas":
        """The next rows, as a canvas of their own."""
        self.row += rows
        return self.region(0, self.row - rows, self.width, rows)

    def fill(self, bg: Tone, glyph: str = " ", tone: Tone = "line") -> None:
        """Wipes out whatever was here, so printing here afterwards is no overlap."""
        self.frame.cover(self.clip, glyph)
        self.frame.paint(self.clip, tone, bg)

    def shade(self, bg: Tone) -> None:
        """Changes the background and keeps the text."""
        self.frame.paint(self.clip, bg=bg)

    def rule(self, glyph: str = "─", tone: Tone = "line") -> None:
        """Covers the canvas in a glyph that text may be printed over."""
        frame, clip = self.frame, self.clip
        if any(frame.is_inked(clip.x, y, clip.width) for y in range(clip.y, clip.y + clip.height)):
            frame.faults.append(f"overlap: a rule at {clip.x},{clip.y}")
        frame.cover(clip, glyph)
        frame.paint(clip, tone)

    def print(self, x: int, y: int, words: Words, tone: Tone = "text", *, align: Align = "left") -> int:
        """One line, aligned between `x` and the right edge. Returns the x after it.

        Over a picture it stands on the `label` tone, unless a span has a background of its own.
        """
        line, text = flattened(words)
        size = len(text)
        if align != "left":
            x += max(0, self.width - x - size) // (2 if align == "centre" else 1)
        if not self.print_if_whole(x, y, line, text, tone):
            self._print_flawed(Rect(self.rect.x + x, self.rect.y + y, size, 1), line, text, tone)
        return x + size

    def print_if_whole(self, x: int, y: int, line: Line, text: str, tone: Tone = "text") -> bool:
        """Says whether it did: not if the line would be cut off, or lie over other text."""
        x, y, clip, size = self.rect.x + x, self.rect.y + y, self.clip, len(text)
        fits = 0 <= x - clip.x <= clip.width - size and 0 <= y - clip.y < clip.height
        if not fits or self.frame.is_inked(x, y, size):
            return False
        self.frame.put(x, y, line, text, tone)
        return True

    def _print_flawed(self, rect: Rect, line: Line, text: str, tone: Tone) -> None:
        frame, shown = self.frame, rect.within(self.clip)
        if shown is not rect and text.strip():
            frame.faults.append(f"cut off: {text!r} at {rect.x},{rect.y}")
        if shown.width and shown.height:
            if frame.is_inked(shown.x, shown.y, shown.width):
                frame.faults.append(f"overlap: {text!r} at {rect.x},{rect.y}")
            if shown.width < rect.width:
                line = between(line, shown.x - rect.x, shown.x - rect.x + shown.width)
                text = plain(line)
            frame.put(shown.x, shown.y, line, text, tone)

    def print_rows(self, x: int, rows: Sequence[Line]) -> None:
        """Like `print` for each, from the top down, but quicker."""
        for y, row in enumerate(rows):
            text = row.text if type(row) is Typeset else "".join([span.text for span in row])
            if not self.print_if_whole(x, y, row, text):
                self.print(x, y, row)

    def write(
        self, words: Words = "", tone: Tone = "text", *, align: Align = "left", indent: int = 0
    ) -> None:
        """A wrapped paragraph at `row`, whose later lines hang by `indent`. With no words, a blank line."""
        for line in wrap(words, self.width, indent):
            self.print(0, self.row, line, tone, align=align)
            self.row += 1

    def picture(self, x: int, y: int, pixels: NDArray[np.uint8], tint: Tone = (255, 255, 255)) -> None:
        """RGB art of 5 x 10 pixels a cell. It may hang over any edge, which is how a map scrolls."""
        below, beside = -pixels.shape[0] % CELL_HEIGHT, -pixels.shape[1] % CELL_WIDTH
        if below or beside:
            pixels = np.pad(pixels, ((0, below), (0, beside), (0, 0)), "edge")
        rows, columns = pixels.shape[0] // CELL_HEIGHT, pixels.shape[1] // CELL_WIDTH
        rect = Rect(self.rect.x + x, self.rect.y + y, columns, rows)
        shown = rect.within(self.clip)
        frame, cells = self.frame, shown.cells
        tiles = pixels.reshape(rows, CELL_HEIGHT, columns, CELL_WIDTH, 3).swapaxes(1, 2)
        frame.art[cells] = tiles[Rect(shown.x - rect.x, shown.y - rect.y, shown.width, shown.height).cells]
        frame.ch[cells], frame.inked[cells] = _art_codes(*frame.ch.shape)[cells], False
        frame.paint(shown, tint, "label")

    def hotspot(
        self,
        *,
        click: Click | None = None,
        hover: Click | None = None,
        tip: Tip | None = None,
        wheel: Callable[[int], object] | None = None,
    ) -> None:
        """Makes this whole canvas answer the pointer. Of several that overlap, the last one wins."""
        if self.clip.width and self.clip.height:
            self.frame.answer(Hotspot(self.clip, click, hover, tip, wheel))

    def redraw_in(self, seconds: float) -> None:
        """Asks to be drawn again without any input, as a running clock must."""
        self.frame.redraw_in = min(seconds, self.frame.redraw_in or seconds)
