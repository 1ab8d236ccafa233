"""This screen lists the faults in the content as `check` does, and offers the ways to go on."""

from collections.abc import Sequence

from game.content.errors.faults import Fault
from game.content.text import Catalogue
from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.spans import Click, Span, Tone, Words, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.panel import popup
from game.ui.widgets.scroll import ScrollingText

WIDTH = 100
ROWS_AROUND_THE_LIST = 5


def fault_lines(tr: Catalogue, faults: Sequence[Fault], tone: Tone = "bad") -> list[Words]:
    lines: list[Words] = []
    for fault in faults:
        lines += ["", Span(fault.place, tone), fault.problem.worded(tr)]
    return lines[1:]


class FaultScreen(Screen):
    overlay = True
    key_groups = ("menus",)
    overrides = ("reload",)

    def __init__(
        self,
        app: App,
        faults: Sequence[Fault],
        note: Words,
        retry: Click,
        go_on: tuple[Words, Click] | None = None,
    ) -> None:
        """`go_on` is a button's label and its callback. That and `retry` run once this screen has closed."""
        super().__init__(app)
        self.faults, self.note, self.retry, self.go_on = faults, note, retry, go_on
        self.text = ScrollingText()

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        width, lines = min(WIDTH, canvas.width - 6), fault_lines(tr, self.faults)
        rows = sum(len(wrap(line, width - 2)) for line in (self.note, *lines))
        title = tr("{count} {count:fault|faults} found.", count=len(self.faults)).removesuffix(".")
        inside = popup(canvas, title, width, min(rows + ROWS_AROUND_THE_LIST, canvas.height - 4), "bad")
        buttons = [button(app, "confirm", self.go_on[0])] if self.go_on else []
        buttons += [button(app, "reload", tr("try again")), button(app, "menus.copy")]
        back = button(app, "back", tr("quit") if app.stack[0] is self else None)
        body = key_bar(inside, [*buttons, back], bg="popup").inset(0, 1)
        body.write(self.note, "dim")
        body.write()
        self.text.draw(body, lines)

    def handle(self, event: Input) -> None:
        app = self.app
        match event:
            case Press("back", repeat=False):
                app.pop()
            case Press("reload", repeat=False):
                app.pop()
                self.retry()
            case Press("confirm", repeat=False) if self.go_on:
                app.pop()
                self.go_on[1]()
            case Press("menus.copy"):
                app.clipboard.copy("\n".join(fault.worded(app.tr) for fault in self.faults))
                app.notify(app.tr("The faults are on the clipboard."), "good")
            case _:
                self.text.handle(event)
