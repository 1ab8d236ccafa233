"""A popup that is one menu."""

from collections.abc import Sequence

from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screen import Screen
from game.ui.spans import Words
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.panel import popup

WIDTH = 84


class Picker(Screen):
    overlay = True

    def __init__(self, app: App, title: Words, entries: Sequence[Entry], align: str = "") -> None:
        super().__init__(app)
        self.title, self.entries, self.align = title, entries, align
        self.menu = Menu(app)

    def draw(self, canvas: Canvas) -> None:
        inside = popup(canvas, self.title, WIDTH, len(self.entries) + 3)
        body = key_bar(inside, [button(self.app, "confirm"), button(self.app, "back")], bg="popup")
        self.menu.draw(body.inset(0, 1), self.entries, align=self.align)

    def handle(self, event: Input) -> None:
        match event:
            case Press("back"):
                self.app.pop()
            case _:
                self.menu.handle(event)
