"""The end of the log, under a map."""

from collections.abc import Sequence

from game.engine.journal import Entry
from game.ui.canvas import Canvas
from game.ui.narration.teller import Teller
from game.ui.spans import Line, wrap


class LogStrip:
    def __init__(self) -> None:
        self.fresh_from = 0
        """Entries before this one are dimmed, so that what the last order did stands out."""
        self._teller: Teller | None = None
        self._told: dict[int, list[Line]] = {}

    def draw(self, canvas: Canvas, entries: Sequence[Entry], teller: Teller) -> None:
        """Entries are put into words once for each teller."""
        if teller is not self._teller:
            self._teller, self._told = teller, {}
        rows: list[tuple[Line, bool]] = []
        for index in reversed(range(len(entries))):
            if len(rows) >= canvas.height:
                break
            if index not in self._told:
                self._told[index] = teller.event(entries[index].event)
            fresh = index >= self.fresh_from
            rows[:0] = [(row, fresh) for line in self._told[index] for row in wrap(line, canvas.width, 2)]
        for y, (row, fresh) in enumerate(rows[-canvas.height :] if canvas.height else ()):
            canvas.print(0, y, row)
            if not fresh:
                cells = canvas.region(0, y, canvas.width, 1).clip.cells
                canvas.frame.fg[cells] = canvas.frame.fg[cells] // 8 * 5
