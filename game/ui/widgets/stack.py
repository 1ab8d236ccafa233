"""A stack is a column of headed blocks. When they do not all fit, the least important shrink and scroll."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from game.ui.canvas import Canvas
from game.ui.spans import Line, Span, Words, length, shortened, wrap
from game.ui.widgets.panel import heading
from game.ui.widgets.scroll import Scroll

HANGING_INDENT = 2


class Block(Struct, frozen=True):
    name: str
    """Its scroll position is kept under this, for as long as it is shown."""
    title: Words
    """With none, it has no heading."""
    lines: Sequence[Words]
    note: Words = ""
    least: int = 0
    """It is given this many rows before any block gets more."""
    rank: int = 0
    """The block with the lowest rank is first to get the rows that are left."""
    usual: int = 0
    """It takes this many rows even if it needs fewer, so that what is below it keeps still."""


class Stack:
    def __init__(self) -> None:
        self.scrolls: defaultdict[str, Scroll] = defaultdict(Scroll)

    def draw(self, canvas: Canvas, blocks: Sequence[Block]) -> None:
        """Draws the blocks. Their lines are wrapped to the canvas's width less 2."""
        for gone in self.scrolls.keys() - {block.name for block in blocks}:
            del self.scrolls[gone]
        lines = [[wrap(line, canvas.width - 2, HANGING_INDENT) for line in it.lines] for it in blocks]
        wrapped = [[row for line in it for row in line] for it in lines]
        room = canvas.height - sum(bool(block.title) for block in blocks)
        heights = _heights(blocks, wrapped, room)
        gaps = room - sum(heights)
        for index, block in enumerate(blocks):
            canvas.row += 0 < index <= gaps
            note = block.note if length([block.title, block.note]) + 7 <= canvas.width else ""
            if block.title:
                heading(canvas, shortened(block.title, canvas.width - 4), note)
            self._draw_rows(canvas.take(heights[index]), block, lines[index])

    def _draw_rows(self, area: Canvas, block: Block, lines: Sequence[Sequence[Line]]) -> None:
        """A line that is folded part of the way through ends in an ellipsis, whose tooltip has it whole."""
        rows = [(row, at, row is not line[-1]) for at, line in enumerate(lines) for row in line]
        shown = self.scrolls[block.name].place(area, len(rows))[1] if area.height else ()
        for y, index in enumerate(shown):
            row, at, goes_on = rows[index]
            if goes_on and y == area.height - 1:
                row = _folded(row, block.lines[at], area.width - 2)
            area.print(1, y, row)


def rows_needed(lines: Sequence[Words], width: int) -> int:
    """Returns how many rows these lines take in a block, where `width` is the room for their text."""
    return sum(len(wrap(line, width, HANGING_INDENT)) for line in lines)


def _folded(row: Line, whole: Words, width: int) -> Line:
    kept = row if length(row) < width else shortened([row, "…"], width)[:-1]
    return [*kept, Span("…", "dim", tip=lambda: [whole])]


def _heights(blocks: Sequence[Block], wrapped: Sequence[Sequence[Line]], room: int) -> list[int]:
    """Shares the rows out: first the least that each block asks for, and then the rest by rank."""
    given = [0] * len(blocks)
    ranked = sorted(range(len(blocks)), key=lambda index: blocks[index].rank)
    for limits in ([block.least for block in blocks], [room] * len(blocks)):
        for index in ranked:
            most = max(0, min(limits[index], given[index] + room - sum(given)))
            given[index] = min(most, max(blocks[index].usual, len(wrapped[index])))
    return given
