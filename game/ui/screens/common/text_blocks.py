"""This draws a scrolling page of blocks of text, each of which may have a picture at its left."""

from collections.abc import Sequence

from msgspec import Struct

from game.ui.art import Pixels
from game.ui.canvas import Canvas
from game.ui.screens.common.cards import print_rows
from game.ui.screens.common.portraits import padded_to_picture, size_in_cells
from game.ui.spans import Line, Words, wrap
from game.ui.widgets.scroll import Scroll

GUTTER = 2


class TextBlock(Struct, frozen=True):
    lines: Sequence[Words]
    picture: Pixels | None = None

    @property
    def indent(self) -> int:
        return 0 if self.picture is None else size_in_cells(self.picture)[0] + GUTTER

    def rows(self, width: int) -> list[Line]:
        rows = [row for line in self.lines for row in wrap(line, width - self.indent - GUTTER, 2)]
        return padded_to_picture(rows, self.picture)


BlockRow = Sequence[TextBlock]
"""The blocks of a row stand side by side, and share the width equally."""


def arrange_in_rows(blocks: Sequence[TextBlock], across: int) -> list[BlockRow]:
    padded = [*blocks, *[TextBlock(())] * (-len(blocks) % across)]
    return [padded[start : start + across] for start in range(0, len(padded), across)]


def _height(block_row: BlockRow, width: int) -> int:
    return max(len(block.rows(width // len(block_row))) for block in block_row)


def blocks_height(block_rows: Sequence[BlockRow], width: int) -> int:
    return sum(_height(block_row, width - GUTTER) + 1 for block_row in block_rows) - 1


class BlockView(Scroll):
    def draw(self, canvas: Canvas, block_rows: Sequence[BlockRow]) -> None:
        room, shown = self.place(canvas, blocks_height(block_rows, canvas.width))
        y, width = -shown.start, canvas.width - GUTTER
        for block_row in block_rows:
            each, height = width // len(block_row), _height(block_row, width)
            for index, block in enumerate(block_row):
                place = room.region(index * each, y, each, height)
                if block.picture is not None:
                    place.picture(0, 0, block.picture)
                print_rows(place, block.indent, block.rows(each))
            y += height + 1
