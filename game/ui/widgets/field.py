"""A text field holds one line of typed text."""

import unicodedata
from functools import partial

from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Input, Press, Typed
from game.ui.spans import Click, Span, shortened, showable


class TextField:
    def __init__(self, app: App, text: str = "", limit: int = 40) -> None:
        self.app = app
        self.limit = limit
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text
        self.caret = len(text)

    def draw(self, canvas: Canvas, focused: bool = True, hint: str = "", focus: Click | None = None) -> None:
        """Draws the field. While it is focused, keys that type are not hotkeys. A click calls `focus`."""
        row = canvas.take(1)
        row.fill("field")
        first = max(0, self.caret - row.width + 1) if focused else 0
        # Exactly one cell a character, so that the caret is where it seems to be.
        shown = "".join(showable(letter)[:1] or "?" for letter in self.text[first : first + row.width])
        row.print(0, 0, shown or shortened(Span(" " * focused + hint, "disabled"), row.width))
        if focused:
            canvas.frame.typing = True
            row.region(self.caret - first, 0, 1, 1).shade("caret")
        for x in range(len(shown) + 1):
            width = 1 if x < len(shown) else row.width - x
            row.region(x, 0, width, 1).hotspot(click=partial(self._click, first + x, focus))

    def handle(self, event: Input) -> bool:
        """Handles an input, and returns whether it was the field's."""
        match event:
            case Typed(text):
                self.insert(text)
            case Press(key="ctrl+v" | "shift+insert"):
                self.insert(self.app.clipboard.paste().strip())
            case Press(key="ctrl+c"):
                self.app.clipboard.copy(self.text)
            case Press(key="ctrl+x"):
                self.app.clipboard.copy(self.text)
                self.set("")
            case Press(key="ctrl+backspace" | "ctrl+u"):
                self._erase(0, self.caret)
            case Press(key="backspace" | "shift+backspace"):
                self._erase(max(0, self.caret - 1), self.caret)
            case Press(key="delete"):
                self._erase(self.caret, self.caret + 1)
            case Press(key="left" | "right" | "home" | "end" as key):
                caret = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.text)}[
                    key
                ]
                self.caret = max(0, min(caret, len(self.text)))
            case _:
                return False
        return True

    def insert(self, text: str) -> None:
        """Inserts all of the text or none of it, since half of a pasted seed would be another city."""
        text = "".join(" " if letter.isspace() else letter for letter in text)
        text = "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cs"))
        before = unicodedata.normalize("NFC", self.text[: self.caret] + text)
        after = self.text[self.caret :]
        if len(before) + len(after) > self.limit:
            tr = self.app.tr
            self.app.refuse(tr("There is room for {count} {count:character|characters}.", count=self.limit))
        else:
            self.text, self.caret = before + after, len(before)

    def _erase(self, start: int, end: int) -> None:
        self.text, self.caret = self.text[:start] + self.text[end:], start

    def _click(self, caret: int, focus: Click | None) -> None:
        self.caret = caret
        if focus:
            focus()
