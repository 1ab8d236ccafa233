"""A viewport shows part of a city, near or far. It scrolls to keep a lot in view, and locates each lot."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from game.ui.art import CELL_HEIGHT, CELL_WIDTH, LOT_HEIGHT, LOT_WIDTH, CityPicture, Painter, Pixels, Window
from game.ui.art.layers import resized
from game.ui.art.picture import Box, Rgb
from game.ui.canvas import Canvas
from game.ui.frame import Rect
from game.ui.spans import Span, Words, length, spans
from game.ui.widgets.label_space import LabelSpace, around, nearest_first

LOT_COLUMNS, LOT_ROWS = LOT_WIDTH // CELL_WIDTH, LOT_HEIGHT // CELL_HEIGHT
LOT_SIZES = ((2 * LOT_COLUMNS, 2 * LOT_ROWS), (LOT_COLUMNS, LOT_ROWS), (8, 3), (6, 3), (5, 2), (3, 1), (2, 1))
"""These are the columns and rows of a lot at each zoom, the closest first."""
CLOSE, LIFE_SIZE = 0, 1
ICON_COLUMNS = 2
_ARROW_WIDTH = 3  # columns


class Viewport:
    canvas: Canvas
    """It was last drawn on this canvas."""
    _space: LabelSpace

    def __init__(self, zoom: int = LIFE_SIZE) -> None:
        self.zoom = zoom
        """This is an index of `LOT_SIZES`."""
        self.farthest = LIFE_SIZE
        """The whole city shows at this zoom."""
        self.window = Window(0, 0, 0, 0)
        """These lots were last in view, wholly or in part."""
        self._x = self._y = 0
        """This cell of the city is at the canvas's top left. It is negative if the city is centred."""
        self._width = self._height = 0
        self._followed: tuple[int, int, int] | None = None
        self._centred: tuple[int | None, int] | None = None

    @property
    def close(self) -> bool:
        return self.zoom == CLOSE

    @property
    def lot_size(self) -> tuple[int, int]:
        return LOT_SIZES[self.zoom]

    @property
    def lots(self) -> list[int]:
        """Returns the lots in view, and the stretches of river among them."""
        return self.window.lots(self._width)

    def fit(self, width: int, height: int, columns: int, rows: int) -> None:
        """Finds the zoom at which a city of `width` by `height` lots fits in so many cells."""
        fitting = (
            at for at, (x, y) in enumerate(LOT_SIZES) if at and width * x <= columns and height * y <= rows
        )
        farthest = next(fitting, len(LOT_SIZES) - 1)
        self.zoom = farthest if self.zoom == self.farthest else min(self.zoom, farthest)
        self.farthest = farthest

    def zoom_out(self, steps: int) -> None:
        self.zoom = max(CLOSE, min(self.zoom + steps, self.farthest))

    def toggle_zoom(self) -> None:
        self.zoom = self.farthest if self.close else CLOSE

    def draw(
        self, canvas: Canvas, painter: Painter, picture: CityPicture, focus: int, team: int | None = None
    ) -> None:
        """Paints what is in view.

        It centres on the lot of the `team` when that changes, and on `focus` when that moves out of view.
        At other times it keeps still, so that the mouse can scroll away.
        """
        self.canvas, self._width, self._height = canvas, picture.width, picture.height
        if self._centred is None or self._centred[1] != self.zoom:
            self._centre_on(focus)
            self._centred = team, self.zoom
        elif team is not None and team != self._centred[0]:
            self._centre_on(team)
            self._centred, self._followed = (team, self.zoom), None
        self.scroll(0, 0)
        if self._followed != (followed := (focus, canvas.width, canvas.height)):
            if (cells := self.cells_of(focus)).clip != cells.rect:
                self._centre_on(focus)
            self._followed = followed
        columns, rows = self.lot_size
        left, across = _in_view(self._x, canvas.width, columns, self._width)
        top, down = _in_view(self._y, canvas.height, rows, self._height)
        self.window = Window(left, top, across, down)
        if across and down:
            pixels = painter.paint_city(picture, self.window)
            pixels = resized(pixels, across * columns * CELL_WIDTH, down * rows * CELL_HEIGHT)
            canvas.picture(left * columns - self._x, top * rows - self._y, pixels)
        # Lots of one row are too small to keep their labels apart, and from afar an arrow is a mere speck.
        self._space = LabelSpace(canvas.width, canvas.height, (int(rows > 1), int(self.close)))
        for arrow in picture.arrows if self.zoom <= LIFE_SIZE else ():
            self._space.keep_clear(self._cells_under(picture.box_of(arrow)))

    def avoid(self, box: Box) -> None:
        """Keeps labels off a picture, as long as they have another place."""
        self._space.avoid(self._cells_under(box))

    def scroll(self, across: int, down: int) -> None:
        """Scrolls by whole lots."""
        columns, rows = self.lot_size
        self._x = _bounded(self._x + across * columns, self._width * columns, self.canvas.width)
        self._y = _bounded(self._y + down * rows, self._height * rows, self.canvas.height)

    def draw_scroll_arrows(self, wheel: Callable[[int], object] | None = None) -> None:
        """Draws an arrow on each side with more beyond it. Call this last. The wheel scrolls by default."""
        canvas, (columns, rows) = self.canvas, self.lot_size
        right, bottom = canvas.width - _ARROW_WIDTH, canvas.height - 1
        canvas.hotspot(wheel=wheel or partial(self.scroll, 0))
        for more, x, y, arrow, way in (
            (self._x > 0, 0, bottom // 2, "◄", (-1, 0)),
            (self._x + canvas.width < self._width * columns, right, bottom // 2, "►", (1, 0)),
            (self._y > 0, right // 2, 0, "▲", (0, -1)),
            (self._y + canvas.height < self._height * rows, right // 2, bottom, "▼", (0, 1)),
        ):
            if more and canvas.height:
                length_of_edge = canvas.width if way[1] else canvas.height
                steps = (step for far in range(length_of_edge) for step in (-far, far))
                places = ((x + step, y) if way[1] else (x, y + step) for step in steps)
                if not (place := self._space.claim(places, _ARROW_WIDTH)):
                    continue
                button = canvas.region(*place, _ARROW_WIDTH, 1)
                button.fill("bar")
                button.print(0, 0, Span(f" {arrow} ", "accent", click=partial(self.scroll, *way)))

    def add_hotspots(
        self, lots: Container[int], click: Callable[[int], object], hover: Callable[[int], object]
    ) -> None:
        """Makes each of these lots respond to the pointer."""
        for lot in self.lots:
            if lot in lots:
                self.cells_of(lot).hotspot(click=partial(self._click, click, lot), hover=partial(hover, lot))

    def cells_of(self, lot: int) -> Canvas:
        return self.canvas.region(*self._corner(lot), *self.lot_size)

    def label(
        self,
        lot: int,
        cells: tuple[int, int, int],
        *forms: Words,
        right: bool = False,
        icon: Callable[[Rgb], Pixels] | None = None,
    ) -> bool:
        """Prints on a lot, after any icon, as near `cells` as is free. Returns whether there was room.

        `cells` are those of a lot at life size. At any other, the label keeps to the same corner.
        It takes the first of its `forms` that hides no picture, or else the last that has room.
        `icon` is given the label's background.
        """
        (indent, down, room), (columns, rows) = cells, self.lot_size
        margin, (left, top) = 0 if icon is None else ICON_COLUMNS, self._corner(lot)
        if not (-columns < left < self.canvas.width and -rows < top < self.canvas.height):
            return False
        y = down * rows // LOT_ROWS if 2 * down < LOT_ROWS else max(0, (down + 1) * rows // LOT_ROWS - 1)
        rows -= self.close  # On the last row, a label would seem to belong to the lot below.
        fitting = [(it, size) for it in forms if (size := margin + length(it)) <= columns]
        for (words, size), covering in [
            *((it, False) for it in fitting),
            *((it, True) for it in fitting[::-1]),
        ]:
            x = (indent + room) * columns // LOT_COLUMNS - size if right else indent * columns // LOT_COLUMNS
            near = (
                (left + x, top + y) for x, y in nearest_first((x, min(y, rows - 1)), columns - size + 1, rows)
            )
            if place := self._space.claim(near, size, covering=covering):
                background = self.canvas.shade_like_art(*place, size)
                if icon is not None:
                    self.canvas.picture(*place, icon(background))
                    self.canvas.region(*place, margin, 1).hotspot(tip=spans(words)[0].tip)
                self.canvas.print(place[0] + margin, place[1], words)
                return True
        return False

    def caption(self, pictures: Sequence[Box], text: str) -> None:
        """Names one of these pictures, quietly: the first that has room for it on its own lot."""
        (columns, rows), view = self.lot_size, Rect(0, 0, self.canvas.width, self.canvas.height)
        size = len(text) + 1
        for covering in (False, True):
            for box in pictures:
                cells = self._cells_under(box).within(view)
                if cells.width <= 1 or not cells.height:
                    continue
                left, top = self._corner(box.y // LOT_HEIGHT * self._width + box.x // LOT_WIDTH)
                places = {
                    (x, y): words
                    for (x, y), words in around(cells, text).items()
                    if left <= x <= left + columns - size and top <= y < top + rows
                }
                if place := self._space.claim(places, size, covering=covering):
                    self.canvas.shade_like_art(*place, size)
                    self.canvas.print(*place, places[place], "caption")
                    return

    def point_to(self, lot: int, words: Words) -> None:
        """If the lot is not all in view, prints the words and an arrow on the nearest edge."""
        canvas, (x, y), (columns, rows) = self.canvas, self._corner(lot), self.lot_size
        right, below = x + columns - canvas.width, y + rows - canvas.height
        beyond = {"◄": -x / columns, "►": right / columns, "▲": -y / rows, "▼": below / rows}
        if max(beyond.values()) <= 0:
            return
        arrow, size = max(beyond, key=beyond.__getitem__), length(words) + 1
        across = canvas.width - size + 1
        x = max(0, min(x, across - 1))
        # A sign on the top or bottom edge moves along it, and one on a side keeps to that side.
        along = [it for it, _ in nearest_first((x, 0), across, 1)] if arrow in "▲▼" else [x]
        lines = sorted(range(canvas.height), key=lambda row: abs(row - y))
        places = ((column, row) for row in lines for column in along)
        if place := self._space.claim(places, size):
            canvas.shade_like_art(*place, size)
            canvas.print(*place, [spans(words)[0].reworded(arrow), words])

    def _corner(self, lot: int) -> tuple[int, int]:
        (row, column), (columns, rows) = divmod(lot, self._width), self.lot_size
        return column * columns - self._x, row * rows - self._y

    def _cells_under(self, box: Box) -> Rect:
        columns, rows = self.lot_size
        left, top = box.x * columns // LOT_WIDTH, box.y * rows // LOT_HEIGHT
        right, bottom = (
            -(-(box.x + box.width) * columns // LOT_WIDTH),
            -(-(box.y + box.height) * rows // LOT_HEIGHT),
        )
        return Rect(left - self._x, top - self._y, right - left, bottom - top)

    def _click(self, click: Callable[[int], object], lot: int) -> None:
        # A lot at the edge must stay under the pointer for a second click.
        self._followed = lot, self.canvas.width, self.canvas.height
        click(lot)

    def _centre_on(self, lot: int) -> None:
        (row, column), (columns, rows) = divmod(lot, self._width), self.lot_size
        self._x = column * columns - (self.canvas.width - columns) // 2
        self._y = row * rows - (self.canvas.height - rows) // 2
        self.scroll(0, 0)


def _in_view(first_cell: int, room: int, size: int, count: int) -> tuple[int, int]:
    """Returns the first lot that shows along one axis, and how many do."""
    first = max(0, first_cell // size)
    return first, max(0, min(count, -(-(first_cell + room) // size)) - first)


def _bounded(first: int, whole: int, room: int) -> int:
    return -((room - whole) // 2) if whole <= room else max(0, min(first, whole - room))
