"""A scroll shows some of a list of rows that is too long to fit."""

from collections.abc import Sequence
from functools import partial

from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.spans import Words, wrap

WHEEL_ROWS = 3


class Scroll:
    def __init__(self, from_end: bool = False) -> None:
        """`from_end` starts at the last row, and stays there as rows are added, like a log."""
        self.first = 0
        self._from_end = from_end
        self._total = self._height = 0

    @property
    def _last_first(self) -> int:
        return max(0, self._total - self._height)

    def move(self, rows: int) -> None:
        self.first = max(0, min(self.first + rows, self._last_first))

    def reveal(self, row: int, height: int) -> None:
        self.first = max(min(self.first, row), row - height + 1)

    def place(self, canvas: Canvas, total: int) -> tuple[Canvas, range]:
        """Draws the bar if one is needed. Returns the room beside it, and the rows to draw there."""
        following = self._from_end and self.first >= self._last_first
        self._total, self._height = total, canvas.height
        self.move(total if following else 0)
        if total > canvas.height:
            canvas.hotspot(wheel=lambda notches: self.move(notches * WHEEL_ROWS))
            canvas, bar = canvas.split_x(-2)
            self._draw_bar(bar)
        return canvas, range(self.first, min(total, self.first + canvas.height))

    def handle(self, event: Input) -> bool:
        page = max(1, self._height - 1)
        steps = {"up": -1, "down": 1, "page_up": -page, "page_down": page}
        steps |= {"first": -self._total, "last": self._total}
        if isinstance(event, Press) and event.action in steps:
            self.move(steps[event.action])
            return True
        return False

    def _draw_bar(self, bar: Canvas) -> None:
        size = max(1, bar.height**2 // self._total)
        top = round((bar.height - size) * self.first / self._last_first)
        bar.region(1, 0, 1, bar.height).rule("│")
        bar.region(1, top, 1, size).rule("┃", "dim")
        for y in range(bar.height):
            target = round(self._last_first * y / max(1, bar.height - 1))
            bar.region(0, y, 2, 1).hotspot(click=partial(self.move, target - self.first))


class ScrollingText(Scroll):
    def draw(self, canvas: Canvas, paragraphs: Sequence[Words], indent: int = 0) -> None:
        """Draws wrapped paragraphs in the rest of the canvas."""
        lines = [line for paragraph in paragraphs for line in wrap(paragraph, canvas.width - 2, indent)]
        room, rows = self.place(canvas.take(canvas.rows_left), len(lines))
        for y, row in enumerate(rows):
            room.print(0, y, lines[row])
