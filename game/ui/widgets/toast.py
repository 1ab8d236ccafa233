"""Toasts are notices that go away by themselves."""

from msgspec import Struct

from game.ui.canvas import Canvas
from game.ui.spans import Line, Tone, Words, length, plain, shortened, spans, wrap
from game.ui.widgets.panel import box

WIDTH = 64
MOST_SHOWN = 3
LEAST_SECONDS = 2.5
LETTERS_A_SECOND = 20


class Toast(Struct, frozen=True):
    line: Line
    tone: Tone
    until: float


class Toasts:
    def __init__(self) -> None:
        self.shown: list[Toast] = []
        self.columns: int | None = None
        """A screen sets this as it draws, to keep them to so many columns on the left."""

    def add(self, words: Words, tone: Tone, now: float) -> None:
        line = shortened(spans(words), 4 * WIDTH)
        toast = Toast(line, tone, now + LEAST_SECONDS + length(line) / LETTERS_A_SECOND)
        others = [other for other in self.shown if plain(other.line) != plain(line)]
        self.shown = [*others, toast][-MOST_SHOWN:]

    def draw(self, canvas: Canvas, now: float) -> None:
        self.shown = [toast for toast in self.shown if toast.until > now]
        canvas, self.columns = canvas.region(0, 0, self.columns or canvas.width, canvas.height), None
        canvas.row = 1
        for toast in self.shown:
            lines = wrap(toast.line, min(WIDTH, canvas.width - 4))
            width, height = max(map(length, lines)) + 4, len(lines) + 2
            inside = box(canvas.take(height).centred(width, height), tone=toast.tone)
            for line in lines:
                inside.write(line)
            canvas.redraw_in(toast.until - now)
