"""The log strip shows the end of the log under a map."""

from collections.abc import Sequence

from game.engine.journal import LogEntry
from game.ui.canvas import Canvas
from game.ui.narration.narrator import Narrator
from game.ui.spans import Line, wrap


class LogStrip:
    def __init__(self) -> None:
        self.fresh_from = 0
        """Entries before this one are dimmed, so that what the last order did stands out."""

    def draw(self, canvas: Canvas, entries: Sequence[LogEntry], narrator: Narrator, hidden: int = 0) -> None:
        """Draws the last entries that fit, leaving out the very last `hidden` of them."""
        rows: list[Line] = []
        fresh = 0
        for index in reversed(range(len(entries) - hidden)):
            if len(rows) >= canvas.height:
                break
            told = narrator.event(entries[index].event)
            lines = [row for line in told for row in wrap(line, canvas.width, 2)]
            rows[:0] = lines
            fresh += len(lines) * (index >= self.fresh_from)
        rows = rows[max(0, len(rows) - canvas.height) :]
        for y, row in enumerate(rows):
            canvas.print(0, y, row)
        canvas.region(0, 0, canvas.width, len(rows) - fresh).fade()
