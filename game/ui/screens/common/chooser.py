"""This shows a menu in a popup that is sized to fit its lines."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.menu_screen import MenuScreen
from game.ui.spans import Line, Words, length, styled, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry
from game.ui.widgets.panel import popup
from game.ui.widgets.table import Row

NARROWEST, WIDTH_WITH_NOTES = 44, 72


class Chooser(MenuScreen):
    def __init__(
        self,
        app: App,
        title: str,
        entries: Callable[[], Sequence[Entry]],
        *,
        opener: str | None = None,
        intro: Words = "",
        header: Row = (),
        align: str = "nl",
        numbered: bool = True,
        notes: Sequence[Words] = (),
    ) -> None:
        """`opener` is the action that opened it. That action also closes it, so its key group stays live.

        `notes` has one for each entry. They are the last column if all fit, and else go under the list.
        """
        super().__init__(app, numbered=numbered)
        self.title, self.entries, self.opener = title, entries, opener
        self.intro, self.header, self.align, self.notes = intro, header, align, notes
        self.key_groups = (opener.partition(".")[0],) if opener else ()

    def draw(self, canvas: Canvas) -> None:
        entries, room = self.entries(), canvas.width - 4
        width, notes = self._width(entries), list[list[Line]]()
        if self.notes:
            noted = [
                replace(entry, columns=[*entry.columns, styled(note, "dim")])
                for entry, note in zip(entries, self.notes, strict=True)
            ]
            if self._width(noted) <= room:
                entries, width = noted, self._width(noted)
            else:
                width = max(width, WIDTH_WITH_NOTES)
                notes = [wrap(note, min(width, room) - 2) for note in self.notes]
        width, note_rows = min(width, room), max((len(rows) + 1 for rows in notes), default=0)
        intro = [*wrap(self.intro, width), []] if length(self.intro) else []
        height = len(intro) + bool(self.header) + len(entries) + note_rows + 2
        inside = popup(canvas, self.title, width, height)
        body = key_bar(inside, [button(self.app, "confirm"), button(self.app, "back")], bg="popup")
        body, foot = body.split_y(max(0, body.height - note_rows - bool(notes)))
        for line in intro:
            body.write(line, "dim")
        self.menu.draw(body, entries, self.header, self.align)
        if notes:
            foot.take(1).rule()
            for line in notes[self.menu.index]:
                foot.take(1).print(1, 0, line)

    def _width(self, entries: Sequence[Entry]) -> int:
        rows = [self.header, *([entry.label, *entry.columns] for entry in entries)]
        columns = range(max(map(len, rows)))
        keys = max((len(self.app.key_label(it.action)) for it in entries if it.action), default=0)
        cells = sum(2 + max(length(row[at]) for row in rows if at < len(row)) for at in columns)
        return max(NARROWEST, 4 + keys + cells)

    def handle(self, event: Input) -> None:
        match event:
            case Press(str(action), repeat=False) if action == self.opener:
                self.app.pop()
            case _:
                super().handle(event)
