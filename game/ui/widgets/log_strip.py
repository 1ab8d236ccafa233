"""The end of the log, under a map."""

from collections.abc import Sequence

from game.engine.journal import Entry
from game.ui.canvas import Canvas
from game.ui.narration.teller import Teller
from game.ui.spans import Line, wrap


def log_strip(canvas: Canvas, entries: Sequence[Entry], teller: Teller, fresh_from: int) -> None:
    """The entries before `fresh_from` are dimmed, so that what the last order did stands out."""
    rows: list[tuple[Line, bool]] = []
    for index in reversed(range(len(entries))):
        if len(rows) >= canvas.height:
            break
        lines = teller.event(entries[index].event)
        rows[:0] = [(row, index >= fresh_from) for line in lines for row in wrap(line, canvas.width, 2)]
    for y, (row, fresh) in enumerate(rows[-canvas.height :] if canvas.height else ()):
        canvas.print(0, y, row)
        if not fresh:
            cells = canvas.region(0, y, canvas.width, 1).clip.cells
            canvas.frame.fg[cells] = canvas.frame.fg[cells] // 8 * 5
