"""A scrolling page of paragraphs, some of them beside a portrait."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Pixels
from game.ui.canvas import Canvas
from game.ui.screens.common.cards import print_rows
from game.ui.spans import Line, Words, wrap
from game.ui.widgets.scroll import Scroll

GUTTER = 2


@dataclass(frozen=True)
class Exhibit:
    lines: Sequence[Words]
    picture: Pixels | None = None

    @property
    def indent(self) -> int:
        return 0 if self.picture is None else self.picture.shape[1] // CELL_WIDTH + GUTTER

    def rows(self, width: int) -> list[Line]:
        rows = [row for line in self.lines for row in wrap(line, width - self.indent - GUTTER, 2)]
        tall = 0 if self.picture is None else len(self.picture) // CELL_HEIGHT
        return rows + [[] for _ in range(tall - len(rows))]


Band = Sequence[Exhibit]
"""Side by side, sharing the width equally."""


def bands_of(exhibits: Sequence[Exhibit], across: int) -> list[Band]:
    padded = [*exhibits, *[Exhibit(())] * (-len(exhibits) % across)]
    return [padded[start : start + across] for start in range(0, len(padded), across)]


def _height(band: Band, width: int) -> int:
    return max(len(exhibit.rows(width // len(band))) for exhibit in band)


def gallery_height(bands: Sequence[Band], width: int) -> int:
    return sum(_height(band, width - GUTTER) + 1 for band in bands) - 1


class Gallery(Scroll):
    def draw(self, canvas: Canvas, bands: Sequence[Band]) -> None:
        room, shown = self.place(canvas, gallery_height(bands, canvas.width))
        y, width = -shown.start, canvas.width - GUTTER
        for band in bands:
            each, height = width // len(band), _height(band, width)
            for index, exhibit in enumerate(band):
                place = room.region(index * each, y, each, height)
                if exhibit.picture is not None:
                    place.picture(0, 0, exhibit.picture)
                print_rows(place, exhibit.indent, exhibit.rows(each))
            y += height + 1
