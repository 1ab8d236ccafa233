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
class TextBlock:
    lines: Sequence[Words]
    picture: Pixels | None = None

    @property
    def indent(self) -> int:
        return 0 if self.picture is None else self.picture.shape[1] // CELL_WIDTH + GUTTER

    def rows(self, width: int) -> list[Line]:
        rows = [row for line in self.lines for row in wrap(line, width - self.indent - GUTTER, 2)]
        tall = 0 if self.picture is None else len(self.picture) // CELL_HEIGHT
        return rows + [[] for _ in range(tall - len(rows))]


BlockRow = Sequence[TextBlock]
"""Side by side, sharing the width equally."""


def arrange_in_rows(blocks: Sequence[TextBlock], across: int) -> list[BlockRow]:
    padded = [*blocks, *[TextBlock(())] * (-len(blocks) % across)]
    return [padded[start : start + across] for start in range(0, len(padded), across)]


def _height(band: BlockRow, width: int) -> int:
    return max(len(block.rows(width // len(band))) for block in band)


def blocks_height(block_rows: Sequence[BlockRow], width: int) -> int:
    return sum(_height(band, width - GUTTER) + 1 for band in block_rows) - 1


class BlockView(Scroll):
    def draw(self, canvas: Canvas, block_rows: Sequence[BlockRow]) -> None:
        room, shown = self.place(canvas, blocks_height(block_rows, canvas.width))
        y, width = -shown.start, canvas.width - GUTTER
        for band in block_rows:
            each, height = width // len(band), _height(band, width)
            for index, block in enumerate(band):
                place = room.region(index * each, y, each, height)
                if block.picture is not None:
                    place.picture(0, 0, block.picture)
                print_rows(place, block.indent, block.rows(each))
            y += height + 1
