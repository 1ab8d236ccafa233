"""A viewport shows part of a city's picture. It scrolls to keep a lot in view, and locates each lot."""

from collections.abc import Callable, Iterable
from functools import partial

from game.ui.art import CELL_HEIGHT, CELL_WIDTH, LOT_HEIGHT, LOT_WIDTH, Pixels
from game.ui.canvas import Canvas
from game.ui.spans import Span, Words, length

LOT_COLUMNS, LOT_ROWS = LOT_WIDTH // CELL_WIDTH, LOT_HEIGHT // CELL_HEIGHT


class Viewport:
    canvas: Canvas
    """It was last drawn on this canvas."""

    def __init__(self) -> None:
        self._x = self._y = 0
        """This cell of the picture is at the canvas's top left. It is negative if the picture is centred."""
        self._columns = self._rows = 0
        self._followed: tuple[int, int, int] | None = None

    def draw(self, canvas: Canvas, pixels: Pixels, focus: int) -> None:
        """Draws the picture. It follows `focus` only when that changes, so the mouse can scroll away."""
        self.canvas = canvas
        self._rows, self._columns = pixels.shape[0] // CELL_HEIGHT, pixels.shape[1] // CELL_WIDTH
        if self._followed != (followed := (focus, canvas.width, canvas.height)):
            x, y = self._corner(focus)
            self._x = _revealing(self._x, x, LOT_COLUMNS, canvas.width)
            self._y = _revealing(self._y, y, LOT_ROWS, canvas.height)
            self._followed = followed
        self.scroll(0, 0)
        canvas.picture(-self._x, -self._y, pixels)

    def scroll(self, across: int, down: int) -> None:
        """Scrolls by whole lots."""
        self._x = _bounded(self._x + across * LOT_COLUMNS, self._columns, self.canvas.width)
        self._y = _bounded(self._y + down * LOT_ROWS, self._rows, self.canvas.height)

    def draw_handles(self) -> None:
        """Takes the wheel, and draws an arrow on each side with more beyond it. Call this last."""
        canvas = self.canvas
        right, bottom = canvas.width - 3, canvas.height - 1
        canvas.hotspot(wheel=partial(self.scroll, 0))
        for more, x, y, arrow, way in (
            (self._x > 0, 0, bottom // 2, "◄", (-1, 0)),
            (self._x + canvas.width < self._columns, right, bottom // 2, "►", (1, 0)),
            (self._y > 0, right // 2, 0, "▲", (0, -1)),
            (self._y + canvas.height < self._rows, right // 2, bottom, "▼", (0, 1)),
        ):
            if more:
                handle = canvas.region(x, y, 3, 1)
                handle.fill("bar")
                handle.print(0, 0, Span(f" {arrow} ", "accent", click=partial(self.scroll, *way)))

    def add_hotspots(
        self, lots: Iterable[int], click: Callable[[int], object], hover: Callable[[int], object]
    ) -> None:
        """Makes each of these lots respond to the pointer."""
        for lot in lots:
            self.cells_of(lot).hotspot(click=partial(click, lot), hover=partial(hover, lot))

    def cells_of(self, lot: int) -> Canvas:
        x, y = self._corner(lot)
        return self.canvas.region(x - self._x, y - self._y, LOT_COLUMNS, LOT_ROWS)

    def label(self, lot: int, cells: tuple[int, int, int], words: Words, *, right: bool = False) -> None:
        """Prints on a lot, unless the words would be cut by the edge or lie over others."""
        indent, down, room = cells
        size, place = length(words), self.cells_of(lot)
        x = indent + room - size if right else indent
        if place.has_room(x, down, size):
            place.print(x, down, words)

    def _corner(self, lot: int) -> tuple[int, int]:
        row, column = divmod(lot, self._columns // LOT_COLUMNS)
        return column * LOT_COLUMNS, row * LOT_ROWS


def _revealing(first: int, start: int, size: int, room: int) -> int:
    """Returns the least scroll that shows a lot, with its neighbours if there is room."""
    margin = max(0, min(size, (room - size) // 2))
    return max(min(first, start - margin), start + size + margin - room)


def _bounded(first: int, whole: int, room: int) -> int:
    return -((room - whole) // 2) if whole <= room else max(0, min(first, whole - room))
