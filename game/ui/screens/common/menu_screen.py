"""These are the bases of the popups that hold one menu."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from game.content.text import N_
from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.panel import popup


class MenuScreen(Screen):
    overlay = True

    def __init__(self, app: App, *, numbered: bool = False) -> None:
        super().__init__(app)
        self.menu = Menu(app, numbered)

    def handle(self, event: Input) -> None:
        match event:
            case Press("back", repeat=False):
                self.app.pop()
            case _:
                self.menu.handle(event)


class MenuWithNotes(MenuScreen):
    title: ClassVar[str]
    width: ClassVar[int]
    note_rows: ClassVar[int]
    confirm_label: ClassVar[str] = N_("choose")
    """The key bar gives this label to the confirm key."""

    @abstractmethod
    def rows(self) -> Sequence[tuple[Entry, str]]:
        """Returns each entry with the note that is shown while it is selected."""

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        entries, notes = zip(*self.rows(), strict=True)
        inside = popup(canvas, tr(self.title), self.width, len(entries) + self.note_rows + 4)
        body = key_bar(
            inside, [button(app, "confirm", tr(self.confirm_label)), button(app, "back")], bg="popup"
        )
        body.write()
        self.menu.draw(body, entries)
        body.write()
        body.take(1).rule()
        body.take(body.rows_left).inset(1).write(notes[self.menu.index], "dim")
