"""The end of the log, under a map."""

from collections.abc import Sequence

from game.content.text import Catalogue
from game.engine.journal import LogEntry
from game.ui.canvas import Canvas
from game.ui.narration.teller import Teller
from game.ui.spans import Line, wrap


class LogStrip:
    def __init__(self) -> None:
        self.fresh_from = 0
        """Entries before this one are dimmed, so that what the last order did stands out."""
        self._setting: tuple[Catalogue, int] | None = None
        self._told: dict[int, tuple[LogEntry, list[Line]]] = {}

    def draw(self, canvas: Canvas, entries: Sequence[LogEntry], teller: Teller, untold: int = 0) -> None:
        """Without the last `untold`. An entry's words are kept while it shows in one language and width."""
        setting = teller.tr, canvas.width
        before, self._told, self._setting = self._told if setting == self._setting else {}, {}, setting
        rows: list[Line] = []
        fresh = 0
        for index in reversed(range(len(entries) - untold)):
            if len(rows) >= canvas.height:
                break
            entry, lines = before.get(index, (None, []))
            if entry is not entries[index]:
                told = teller.event(entries[index].event)
                lines = [row for line in told for row in wrap(line, canvas.width, 2)]
            self._told[index] = entries[index], lines
            rows[:0] = lines
            fresh += len(lines) * (index >= self.fresh_from)
        rows = rows[-canvas.height :]
        canvas.print_rows(0, rows)
        canvas.frame.fade(canvas.region(0, 0, canvas.width, len(rows) - fresh).clip)
