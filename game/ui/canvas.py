"""A canvas is a rectangle of the frame. It has its own coordinates, and nothing drawn can leave it."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from game.ui.art.icons import Icon
from game.ui.art.picture import CELL_HEIGHT, CELL_WIDTH, Rgb
from game.ui.frame import ART, BOLD, BOLD_COUNT, Frame, Hotspot, Rect
from game.ui.spans import Click, Line, Tip, Tone, Words, between, spans, wrap

Align = Literal["left", "centre", "right"]

_BOLD_FORMS = range(BOLD, BOLD + BOLD_COUNT)
_DARKER = 3


class Canvas:
    def __init__(self, frame: Frame, rect: Rect | None = None, clip: Rect | None = None) -> None:
        self.frame = frame
        self.rect = rect or frame.rect
        self.clip = self.rect.within(clip or frame.rect)
        self.width, self.height = self.rect.width, self.rect.height
        self.row = 0
        """`write` and the widgets draw at this row, and move it down."""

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

    def centred_page(self, width: int, height: int) -> "Canvas":
        """Centres a page or a popup as if no toast took rows, so that it stays under the pointer."""
        width, height = min(width, self.width), min(height, self.height)
        spare = self.height - height
        return self.region(
            (self.width - width) // 2, min(spare, (spare + self.frame.toast_rows) // 2), width, height
        )

    def split_x(self, x: int) -> tuple["Canvas", "Canvas"]:
        """Returns the parts to the left and the right of `x`. A negative `x` counts from the right."""
        x = max(0, self.width + x) if x < 0 else min(x, self.width)
        return self.region(0, 0, x, self.height), self.region(x, 0, self.width - x, self.height)

    def split_y(self, y: int) -> tuple["Canvas", "Canvas"]:
        """Returns the parts above and below `y`. A negative `y` counts from the bottom."""
        y = max(0, self.height + y) if y < 0 else min(y, self.height)
        return self.region(0, 0, self.width, y), self.region(0, y, self.width, self.height - y)

    def take(self, rows: int) -> "Canvas":
        """Returns the next rows as a canvas of their own, and moves `row` past them."""
        self.row += rows
        return self.region(0, self.row - rows, self.width, rows)

    def fill(self, bg: Tone, glyph: str = " ", tone: Tone = "line") -> None:
        """Wipes out whatever was here, so that printing here afterwards is no overlap."""
        self._draw_rect(ord(glyph), tone, bg)
        self.frame.has_text[self.clip.cells] = False

    def shade(self, bg: Tone) -> None:
        """Changes the background and keeps the text."""
        self._draw_rect(bg=bg)

    def shade_like_art(self, x: int, y: int, width: int) -> Rgb:
        """Gives text to be printed here a dark shade of the art that it hides as a background. Returns it."""
        frame, row, start = self.frame, self.rect.y + y, self.rect.x + x
        cells = row, slice(start, start + width)
        # The middle pixel stands for its cell.
        middles = frame.art[cells][:, CELL_HEIGHT // 2, CELL_WIDTH // 2].tolist()
        art = [it for it, code in zip(middles, frame.console.ch[cells].tolist(), strict=True) if code >= ART]
        red, green, blue = [sum(it) // (len(art) * _DARKER) for it in zip(*art, strict=True)] or (0, 0, 0)
        frame.console.bg[cells] = red, green, blue
        return red, green, blue

    def rule(self, glyph: str = "─", tone: Tone = "line") -> None:
        """Covers the canvas in a glyph that text may be printed over."""
        if np.count_nonzero(has_text := self.frame.has_text[self.clip.cells]):
            self.frame.faults.append(f"overlap: a rule at {self.clip.x},{self.clip.y}")
            has_text[:] = False
        self._draw_rect(ord(glyph), tone)

    def fade(self) -> None:
        """Darkens the text."""
        fg = self.frame.console.fg[self.clip.cells]
        fg[:] = fg // 8 * 5

    @property
    def has_text(self) -> bool:
        return bool(self.frame.has_text[self.clip.cells].any())

    def has_room(self, x: int, y: int, width: int) -> bool:
        """Returns whether so much text could be printed here whole, and over no other text."""
        rect = Rect(self.rect.x + x, self.rect.y + y, width, 1)
        return rect.within(self.clip) == rect and not self.frame.has_text[rect.cells].any()

    def print(self, x: int, y: int, words: Words, tone: Tone = "text", *, align: Align = "left") -> int:
        """Prints one line, aligned between `x` and the right edge, and returns the x after it.

        `tone` is for the spans that have none. Text that is cut off, or that lies over other text,
        is noted in the frame's `faults`.
        """
        line = spans(words)
        if not (text := "".join([span.text for span in line])) and align == "left":
            return x
        if align != "left":
            x += max(0, self.width - x - len(text)) // (2 if align == "centre" else 1)
        rect = Rect(self.rect.x + x, self.rect.y + y, len(text), 1)
        shown = rect.within(self.clip)
        if shown != rect:
            if text.strip():
                self.frame.faults.append(f"cut off: {text!r} at {rect.x},{rect.y}")
            line = between(line, shown.x - rect.x, shown.x - rect.x + shown.width)
        if shown.width and shown.height:
            has_text = self.frame.has_text[shown.y, shown.x : shown.x + shown.width]
            if np.count_nonzero(has_text):
                self.frame.faults.append(f"overlap: {text!r} at {rect.x},{rect.y}")
            self._print_spans(shown.x, shown.y, line, tone)
            has_text[:] = self.frame.console.ch[shown.y, shown.x : shown.x + shown.width] != ord(" ")
        return x + len(text)

    def write(
        self, words: Words = "", tone: Tone = "text", *, align: Align = "left", indent: int = 0
    ) -> None:
        """Prints a wrapped paragraph at `row`, or a blank line. Its later lines hang by `indent`."""
        for line in wrap(words, self.width, indent):
            self.print(0, self.row, line, tone, align=align)
            self.row += 1

    def picture(self, x: int, y: int, pixels: NDArray[np.uint8]) -> None:
        """Draws RGB art at 5 x 10 pixels a cell. It may hang over any edge, which is how a map scrolls."""
        below, beside = -pixels.shape[0] % CELL_HEIGHT, -pixels.shape[1] % CELL_WIDTH
        if below or beside:
            pixels = np.pad(pixels, ((0, below), (0, beside), (0, 0)), "edge")
        rows, columns = pixels.shape[0] // CELL_HEIGHT, pixels.shape[1] // CELL_WIDTH
        rect = Rect(self.rect.x + x, self.rect.y + y, columns, rows)
        shown = rect.within(self.clip)
        frame, cells = self.frame, shown.cells
        tiles = pixels.reshape(rows, CELL_HEIGHT, columns, CELL_WIDTH, 3).swapaxes(1, 2)
        frame.art[cells] = tiles[Rect(shown.x - rect.x, shown.y - rect.y, shown.width, shown.height).cells]
        frame.has_text[cells] = False
        frame.console.ch[cells] = frame.art_codes[cells]
        frame.console.fg[cells] = 255  # White leaves the art's own colours as they are.
        frame.console.bg[cells] = frame.colour("label")  # This shows only behind text printed over the art.

    def hotspot(
        self,
        *,
        click: Click | None = None,
        hover: Click | None = None,
        tip: Tip | None = None,
        wheel: Callable[[int], object] | None = None,
    ) -> None:
        """Makes this whole canvas respond to the pointer. Of several that overlap, the last one wins."""
        if self.clip.width and self.clip.height:
            self.frame.hotspots.append(Hotspot(self.clip, click, hover, tip, wheel))

    def redraw_in(self, seconds: float) -> None:
        """Asks to be drawn again without any input, as a running clock must."""
        self.frame.redraw_in = min(seconds, self.frame.redraw_in or seconds)

    def _draw_rect(self, ch: int = 0, fg: Tone | None = None, bg: Tone | None = None) -> None:
        """Sets every cell of the canvas. Whatever is not given stays as it is."""
        frame, clip = self.frame, self.clip
        colours = frame.colour(fg) if fg else None, frame.colour(bg) if bg else None
        frame.console.draw_rect(clip.x, clip.y, clip.width, clip.height, ch=ch, fg=colours[0], bg=colours[1])

    def _print_spans(self, x: int, y: int, line: Line, tone: Tone) -> None:
        """Prints at a place on the console. Neighbouring spans that do the same thing share a hotspot."""
        frame, last = self.frame, None
        for span in line:
            if not span.text:
                continue
            text, start = span.text.replace("\n", " "), x
            fg, bg = frame.colour(span.tone or tone), frame.colour(span.bg) if span.bg else None
            frame.console.print(x, y, text.translate(_BOLD_FORMS) if span.bold else text, fg=fg, bg=bg)
            if isinstance(span.value, Icon):
                self.picture(x - self.rect.x, y - self.rect.y, span.value.over(frame.console.bg[y, x]))
            x += len(text)
            if span.click or span.tip:
                if last and span.click == last.click and span.tip == last.tip:
                    start = frame.hotspots.pop().rect.x
                frame.hotspots.append(Hotspot(Rect(start, y, x - start, 1), span.click, None, span.tip))
            last = span
