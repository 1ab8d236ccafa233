"""This screen shows a run's chronicle, and exports it."""

import hashlib

from game.storage.files import write_atomically
from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.panel import box
from game.ui.widgets.scroll import ScrollingText

WIDTH = 96
FOLDER = "chronicles"


def export_chronicle(app: App, chronicle: str) -> None:
    """Copies the chronicle, and writes it to a file. The name has its hash, so it replaces no other."""
    app.clipboard.copy(chronicle)
    data = chronicle.encode(errors="replace")
    path = app.folder / FOLDER / f"chronicle-{hashlib.sha256(data).hexdigest()[:10]}.txt"
    try:
        write_atomically(path, data)
    except OSError:
        app.notify(app.tr("The chronicle is on the clipboard, but cannot be written to {path}", path=path))
    else:
        app.notify(app.tr("The chronicle is on the clipboard, and in {path}", path=path), "good")


class ChronicleScreen(Screen):
    overlay = True
    key_groups = ("menus",)

    def __init__(self, app: App, chronicle: str) -> None:
        super().__init__(app)
        self.chronicle = chronicle
        self.text = ScrollingText()

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        inside = box(canvas.centred(WIDTH, canvas.height - 2), app.tr("Chronicle"))
        body = key_bar(inside, [button(app, "menus.copy"), button(app, "back")], bg="popup")
        self.text.draw(body.inset(0, 1), self.chronicle.splitlines(), indent=4)

    def handle(self, event: Input) -> None:
        match event:
            case Press("back"):
                self.app.pop()
            case Press("menus.copy", repeat=False):
                export_chronicle(self.app, self.chronicle)
            case _:
                self.text.handle(event)
