"""This shows a menu in a popup that is sized to fit its lines."""

from collections.abc import Callable, Sequence

from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.menu_screen import MenuScreen
from game.ui.spans import Words, length, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry
from game.ui.widgets.panel import popup
from game.ui.widgets.table import Row

NARROWEST = 44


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
    ) -> None:
        """`opener` is the action that opened it. That action also closes it, so its key group stays live."""
        super().__init__(app, numbered=numbered)
        self.title, self.entries, self.opener = title, entries, opener
        self.intro, self.header, self.align = intro, header, align
        self.key_groups = (opener.partition(".")[0],) if opener else ()

    def draw(self, canvas: Canvas) -> None:
        entries = self.entries()
        rows = [self.header, *([entry.label, *entry.columns] for entry in entries)]
        columns = range(max(map(len, rows)))
        width = 4 + sum(2 + max(length(row[at]) for row in rows if at < len(row)) for at in columns)
        width = min(max(width, NARROWEST), canvas.width - 4)
        intro = [*wrap(self.intro, width), []] if length(self.intro) else []
        inside = popup(canvas, self.title, width, len(intro) + bool(self.header) + len(entries) + 2)
        body = key_bar(inside, [button(self.app, "confirm"), button(self.app, "back")], bg="popup")
        for line in intro:
            body.write(line, "dim")
        self.menu.draw(body, entries, self.header, self.align)

    def handle(self, event: Input) -> None:
        match event:
            case Press(str(action), repeat=False) if action == self.opener:
                self.app.pop()
            case _:
                super().handle(event)
