"""This is a screen made of two functions, for testing one part of the interface at a time."""

from game.ui.app import Screen
from tools.headless.driver import drive


class StubScreen(Screen):
    def __init__(self, app, draw=None, handle=None, overlay=False):
        super().__init__(app)
        self.drawing, self.handling, self.overlay = draw, handle, overlay
        self.events = []

    def draw(self, canvas):
        if self.drawing:
            self.drawing(canvas)

    def handle(self, event):
        self.events.append(event)
        if self.handling:
            self.handling(event)

    @property
    def actions(self):
        return [getattr(event, "action", None) for event in self.events]


def drive_stub(folder, draw=None, handle=None, **settings):
    return drive(folder, lambda app: StubScreen(app, draw, handle), **settings)
