"""Headed blocks of text in one column. When they do not all fit, the least important fold up and scroll."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import inf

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
    lines: Sequence[Words | Callable[[], Words]]
    """A function is called only if its line comes into sight."""
    note: Words = ""
    least: int = 0
    """Rows that it is given before any block gets more."""
    rank: int = 0
    """The lowest has first call on the rows that are left."""
    usual: int = 0
    """Rows that it takes even if it needs fewer, so that what is below it keeps still."""
    _wrapped: dict[int, tuple[list[Line], int]] = field(default_factory=dict, init=False, compare=False)
    """By width: the rows so far, and how many lines they are. A screen keeps a block over many frames."""

    def worded(self) -> list[Words]:
        return [line() if callable(line) else line for line in self.lines]

    def rows(self, width: int, enough: float = inf) -> tuple[list[Line], int]:
        """Its lines, wrapped until there are enough rows, and the fewest rows that the whole can take."""
        rows, done = self._wrapped.get(width) or ([], 0)
        for line in self.lines[done:]:
            if callable(line) and len(rows) >= enough:
                break
            rows += wrap(line() if callable(line) else line, width, HANG)
            done += 1
        self._wrapped[width] = rows, done
        return rows, len(rows) + len(self.lines) - done


class Stack:
    def __init__(self) -> None:
        self.scrolls: defaultdict[str, Scroll] = defaultdict(Scroll)

    def draw(self, canvas: Canvas, blocks: Sequence[Block]) -> None:
        """Lines have the canvas's width less 2."""
        for gone in self.scrolls.keys() - {block.name for block in blocks}:
            del self.scrolls[gone]
        given = _shared(blocks, canvas.width - 2, canvas.height - len(blocks))
        gaps = canvas.height - len(blocks) - sum(given)
        for index, (block, rows) in enumerate(zip(blocks, given, strict=True)):
            canvas.row += 0 < index <= gaps
            note = block.note if length([block.title, block.note]) + 7 <= canvas.width else ""
            heading(canvas, shortened(block.title, canvas.width - 4), note)
            self._draw_lines(canvas.take(rows), block)

    def _draw_lines(self, area: Canvas, block: Block) -> None:
        scroll = self.scrolls[block.name]
        if not area.height:
            return
        rows, total = block.rows(area.width - 2, inf if scroll.first else area.height)
        shown = scroll.place(area, total)[1]
        area.print_rows(1, rows[shown.start : shown.stop])


def _shared(blocks: Sequence[Block], width: int, room: int) -> list[int]:
    given = [0] * len(blocks)
    ranked = sorted(range(len(blocks)), key=lambda index: blocks[index].rank)
    for limits in ([block.least for block in blocks], [room] * len(blocks)):
        for index in ranked:
            most = max(0, min(limits[index], given[index] + room - sum(given)))
            given[index] = min(most, max(blocks[index].usual, blocks[index].rows(width, most)[1]))
    return given
