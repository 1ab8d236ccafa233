"""The end of the log, under a map."""

from collections.abc import Sequence

from game.content.text import Catalogue
from game.engine.journal import Entry
from game.ui.canvas import Canvas
from game.ui.narration.teller import Teller
from game.ui.spans import Line, wrap


class LogStrip:
    def __init__(self) -> None:
        self.fresh_from = 0
        """Entries before this one are dimmed, so that what the last order did stands out."""
        self._tr: Catalogue | None = None
        self._told: dict[int, tuple[Entry, list[Line]]] = {}

    def draw(self, canvas: Canvas, entries: Sequence[Entry], teller: Teller) -> None:
        """An entry is put into words once, and these are kept while it shows in the same language."""
        before, self._told, self._tr = self._told if teller.tr is self._tr else {}, {}, teller.tr
        rows: list[tuple[Line, bool]] = []
        for index in reversed(range(len(entries))):
            if len(rows) >= canvas.height:
                break
            entry, lines = before.get(index, (None, []))
            if entry is not entries[index]:
                lines = teller.event(entries[index].event)
            self._told[index] = entries[index], lines
            fresh = index >= self.fresh_from
            rows[:0] = [(row, fresh) for line in lines for row in wrap(line, canvas.width, 2)]
        for y, (row, fresh) in enumerate(rows[-canvas.height :] if canvas.height else ()):
            canvas.print(0, y, row)
            if not fresh:
                cells = canvas.region(0, y, canvas.width, 1).clip.cells
                canvas.frame.fg[cells] = canvas.frame.fg[cells] // 8 * 5
