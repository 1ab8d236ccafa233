"""Headed blocks of text in one column. When they do not all fit, the least important fold up and scroll."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.ui.canvas import Canvas
from game.ui.spans import Line, Words, length, shortened, wrap
from game.ui.widgets.panel import heading
from game.ui.widgets.scroll import Scroll

HANG = 2


@dataclass(frozen=True)
class Block:
    name: str
    """Its scroll position is kept under this, for as long as it is shown."""
    title: Words
    lines: Sequence[Words]
    note: Words = ""
    least: int = 0
    """Rows that it is given before any block gets more."""
    rank: int = 0
    """The lowest has first call on the rows that are left."""
    usual: int = 0
    """Rows that it takes even if it needs fewer, so that what is below it keeps still."""
    _rows: dict[int, list[Line]] = field(default_factory=dict, init=False, compare=False)

    def rows(self, width: int) -> list[Line]:
        """Its lines, wrapped. A screen keeps a block over many frames."""
        if width not in self._rows:
            self._rows[width] = [row for line in self.lines for row in wrap(line, width, HANG)]
        return self._rows[width]


class Stack:
    def __init__(self) -> None:
        self.scrolls: defaultdict[str, Scroll] = defaultdict(Scroll)

    def draw(self, canvas: Canvas, blocks: Sequence[Block]) -> None:
        """Lines have the canvas's width less 2."""
        for gone in self.scrolls.keys() - {block.name for block in blocks}:
            del self.scrolls[gone]
        wrapped = [block.rows(canvas.width - 2) for block in blocks]
        wanted = [max(it.usual, len(lines)) for it, lines in zip(blocks, wrapped, strict=True)]
        given = _shared(blocks, wanted, canvas.height - len(blocks))
        gaps = canvas.height - len(blocks) - sum(given)
        for index, (block, lines, rows) in enumerate(zip(blocks, wrapped, given, strict=True)):
            canvas.row += 0 < index <= gaps
            note = block.note if length([block.title, block.note]) + 7 <= canvas.width else ""
            heading(canvas, shortened(block.title, canvas.width - 4), note)
            self._draw_lines(canvas.take(rows), block, lines)

    def _draw_lines(self, area: Canvas, block: Block, rows: list[Line]) -> None:
        scroll = self.scrolls[block.name]
        if not area.height:
            return
        area.print_rows(1, [rows[row] for row in scroll.place(area, len(rows))[1]])


def _shared(blocks: Sequence[Block], wanted: list[int], room: int) -> list[int]:
    given = [0] * len(blocks)
    ranked = sorted(range(len(blocks)), key=lambda index: blocks[index].rank)
    for limits in ([min(block.least, rows) for block, rows in zip(blocks, wanted, strict=True)], wanted):
        for index in ranked:
            given[index] += max(0, min(limits[index] - given[index], room - sum(given)))
    return given
