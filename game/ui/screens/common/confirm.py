"""This popup asks before a step that cannot be taken back. No key that is pressed by habit means yes."""

from collections.abc import Sequence

from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.keymap import Keymap
from game.ui.spans import Click, Words, length, wrap
from game.ui.widgets.buttons import button, button_rows
from game.ui.widgets.panel import box
from game.ui.widgets.scroll import ScrollingText

WIDTH = 60
HABITUAL_KEYS = ("enter", "kp_enter", "space")


def habitual(keymap: Keymap, key: str) -> bool:
    """Returns whether the key moves, chooses or ends a turn elsewhere, and so must never mean yes."""
    return key in HABITUAL_KEYS or keymap.action(key, ()) is not None


class Confirm(Screen):
    overlay = True
    key_groups = ("question",)

    def __init__(
        self, app: App, title: Words, lines: Sequence[Words], then: Click, yes: Words | None = None
    ) -> None:
        """`then` runs once the popup has closed, and only on a yes. `yes` labels that button."""
        super().__init__(app)
        self.title, self.lines, self.then, self.yes = title, lines, then, yes
        self.text = ScrollingText()
        self._opened_at = app.pointer

    def draw(self, canvas: Canvas) -> None:
        width = min(max(WIDTH, length(self.title) + 2), canvas.width - 6)
        answers = [button(self.app, "question.yes", self.yes), button(self.app, "question.no")]
        buttons = button_rows(answers, width)
        height = sum(len(wrap(line, width - 2)) for line in self.lines) + len(buttons) + 4
        place = canvas.inset(0, 2).centred_page(width + 6, height)
        # The second half of a double click must not land on a button.
        bottom = place.rect.y + place.height - 1
        if self._opened_at and bottom - len(buttons) <= self._opened_at[1] < bottom:
            place = canvas.region(place.rect.x, place.rect.y + len(buttons), place.width, place.height)
        body, foot = box(place, self.title, "bad").inset(1).split_y(-len(buttons))
        self.text.draw(body.inset(0, 1), self.lines)
        for row in buttons:
            foot.write(row, align="centre")

    def handle(self, event: Input) -> None:
        match event:
            case Press("question.yes", key, repeat=False) if not habitual(self.app.keymap, key):
                self.app.pop()
                self.then()
            case Press("question.no" | "back", repeat=False):
                self.app.pop()
            case _:
                self.text.handle(event)
