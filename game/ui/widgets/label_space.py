"""This finds places for a map's labels, so that none touches another or hides an arrow."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from game.ui.frame import Rect

Cell: TypeAlias = tuple[int, int]

_COLUMNS_A_ROW = 5
"""A label would as soon move this many columns as one row."""


class LabelSpace:
    """This knows which cells of one frame's map are taken. Its cells count from the map's top left."""

    def __init__(self, columns: int, rows: int, gap: Cell) -> None:
        """`gap` is the columns and rows that stay empty around each label."""
        self._whole, self._gap = Rect(0, 0, columns, rows), gap
        # A row is a number with a bit for each column, since a frame tries thousands of places.
        self._taken, self._pictures = [0] * rows, [0] * rows

    def keep_clear(self, area: Rect) -> None:
        self._mark(self._taken, area)

    def avoid(self, area: Rect) -> None:
        """Marks a picture, which a label covers only if it has no other place."""
        self._mark(self._pictures, area)

    def claim(self, places: Iterable[Cell], width: int, *, covering: bool = True) -> Cell | None:
        """Takes the first place that is clear, or else if `covering` the one that covers least."""
        best, least, (across, down) = None, width + 1 if covering else 1, self._gap
        bits, last_column, rows = (1 << width) - 1, self._whole.width - width, self._whole.height
        for x, y in places:
            if 0 <= x <= last_column and 0 <= y < rows and not self._taken[y] >> x & bits:
                if (covered := (self._pictures[y] >> x & bits).bit_count()) < least:
                    best, least = (x, y), covered
                if not covered:
                    break
        if best:
            self.keep_clear(Rect(best[0] - across, best[1] - down, width + 2 * across, 1 + 2 * down))
        return best

    def _mark(self, rows: list[int], area: Rect) -> None:
        shown = area.within(self._whole)
        bits = ((1 << shown.width) - 1) << shown.x
        for y in range(shown.y, shown.y + shown.height):
            rows[y] |= bits


@lru_cache(maxsize=512)
def nearest_first(wanted: Cell, columns: int, rows: int) -> tuple[Cell, ...]:
    """Returns every cell of an area, by its distance from the wanted one.

    The top row counts as next to the bottom one, since the building stands between them.
    """

    def distance(cell: Cell) -> int:
        down = abs(cell[1] - wanted[1])
        return abs(cell[0] - wanted[0]) + _COLUMNS_A_ROW * min(down, rows - down)

    return tuple(sorted(((x, y) for y in range(rows) for x in range(columns)), key=distance))


def around(picture: Rect, text: str) -> dict[Cell, str]:
    """Returns the places beside a picture, each with the text and an arrow that points at it from there."""
    middle, size = picture.x + picture.width // 2, len(text) + 1
    places: dict[Cell, str] = {}
    for y in range(picture.y, picture.y + picture.height):
        places |= {(picture.x + picture.width, y): f"←{text}", (picture.x - size, y): f"{text}→"}
    for x in (middle, picture.x, picture.x + picture.width - 1):
        for y, arrow in ((picture.y + picture.height, "↑"), (picture.y - 1, "↓")):
            places |= {(x, y): arrow + text, (x - size + 1, y): text + arrow}
    return places
