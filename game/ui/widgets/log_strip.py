"""The log strip shows the end of the log under a map."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from game.engine.commands import Event
from game.engine.journal import LogEntry
from game.ui.canvas import Canvas
from game.ui.narration.narrator import Narrator
from game.ui.spans import Line, Span, Words, plain, styled, wrap


class LogStrip:
    def __init__(self, minor: tuple[type[Event], ...] = ()) -> None:
        """Events of the `minor` kinds give way to the rest of what the last order did."""
        self.minor = minor
        self.fresh_from = 0
        """Entries before this one are dimmed, so that what the last order did stands out."""

    def draw(self, canvas: Canvas, entries: Sequence[LogEntry], narrator: Narrator, hidden: int = 0) -> None:
        """Draws the last entries that fit, leaving out the very last `hidden` of them."""
        end, width = len(entries) - hidden, canvas.width
        fresh = last_rows(self.latest(entries, narrator, canvas.height, end), width, canvas.height)
        room = canvas.height - len(fresh)
        older = _newest_first(entries, narrator, range(min(end, self.fresh_from)))
        dimmed = last_rows([line for _, line in islice(older, room)][::-1], width, room, whole=True)
        for y, row in enumerate([*dimmed, *fresh]):
            canvas.print(0, y, row)
        canvas.region(0, 0, width, len(dimmed)).fade()

    def latest(self, entries: Sequence[LogEntry], narrator: Narrator, most: int, end: int) -> list[Line]:
        """Returns the `most` lines that best tell what the last order did, up to the entry `end`."""
        major: list[tuple[int, Line]] = []
        minor: list[tuple[int, Line]] = []
        for age, (event, line) in enumerate(_newest_first(entries, narrator, range(self.fresh_from, end))):
            (minor if isinstance(event, self.minor) else major).append((age, line))
            if len(major) >= most:
                break
        return [line for _, line in sorted([*major, *minor][:most], key=lambda it: -it[0])]


def _newest_first(
    entries: Sequence[LogEntry], narrator: Narrator, among: range
) -> Iterator[tuple[Event, Line]]:
    """Yields each line with its event, the newest first. A line that repeats is only counted."""
    events = (entries[index].event for index in reversed(among))
    told = ((event, line) for event in events for line in reversed(narrator.event(event)))
    for _, alike in groupby(told, lambda it: plain(it[1])):
        (event, line), *more = alike
        yield event, [*line, Span(f" ×{len(more) + 1}", "dim")] if more else line


def last_rows(lines: Sequence[Line], width: int, height: int, *, whole: bool = False) -> list[Line]:
    """Wraps the last lines that fit. One that is too long ends at a word or, if `whole`, is left out."""
    rows: list[Line] = []
    for line in reversed(lines):
        if (room := height - len(rows)) <= 0:
            break
        wrapped = wrap(line, width, 2)
        if len(wrapped) > room:
            if whole and rows:
                break
            cut = wrap(line, width - 1, 2)[:room]
            wrapped = [*cut[:-1], styled([cut[-1], "…"], tip=list[Words]([line]).copy)]
        rows[:0] = wrapped
    return rows
