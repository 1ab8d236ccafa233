"""This is a field to type a search in, which also highlights the matches."""

import re

from msgspec.structs import replace

from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.spans import Line, Words, plain, spans
from game.ui.widgets.field import TextField


class Search:
    """A screen that has a search must list the `menus` key group."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.field = TextField(app)
        self.focused = False

    @property
    def query(self) -> str:
        return self.field.text.strip()

    def draw(self, canvas: Canvas) -> None:
        hint = "" if self.focused else self.app.tr("{key} search", key=self.app.key_label("menus.search"))
        self.field.draw(canvas, self.focused, hint, self._focus)

    def handle(self, event: Input) -> bool:
        """Returns whether it used the input. The back key ends a search before it closes the screen."""
        match event:
            case Press("menus.search"):
                self._focus()
            case Press("back") if self.focused or self.field.text:
                self.focused = False
                self.field.set("")
            case Press("confirm") if self.focused:
                self.focused = False
            case _:
                return self.focused and self.field.handle(event)
        return True

    def matches(self, words: Words) -> bool:
        return not self.query or bool(self._pattern().search(plain(words)))

    def highlighted(self, words: Words) -> Line:
        if not self.query:
            return spans(words)
        line: Line = []
        for span in spans(words):
            for index, part in enumerate(self._pattern().split(span.text)):
                found = index % 2
                line.append(
                    replace(span, value=part, tone="background", bg="accent")
                    if found
                    else replace(span, value=part)
                )
        return line

    def _pattern(self) -> re.Pattern[str]:
        return re.compile(f"({re.escape(self.query)})", re.IGNORECASE)

    def _focus(self) -> None:
        self.focused = True
