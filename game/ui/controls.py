"""Takes the window's raw events to whatever they are meant for."""

from typing import TYPE_CHECKING

import tcod.event
from tcod.event import MouseButton

from game.ui.events import Press, Typed
from game.ui.frame import Frame
from game.ui.keyboard import types_text
from game.ui.tooltips import Inspector, draw_hover

if TYPE_CHECKING:
    from game.ui.app import App


class Controls:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.pointer: tuple[int, int] | None = None
        """The cell under the mouse; None once the keyboard has taken over."""
        self.inspector = Inspector()
        self._down: dict[int, str] = {}

    def is_down(self, key: str) -> bool:
        return key in self._down.values()

    def draw(self, frame: Frame) -> None:
        draw_hover(frame, self.pointer)
        self.inspector.draw(frame)

    def dispatch(self, event: tcod.event.Event) -> None:
        app = self.app
        if not app.running:
            return
        match event:
            case tcod.event.Quit():
                app.quit()
            case tcod.event.KeyDown() if key := app.layout.key_name(event):
                self.pointer, self._down[event.scancode] = None, key
                if self._ready():
                    self._key(key, event.repeat)
            case tcod.event.KeyUp():
                self._down.pop(event.scancode, None)
                return
            case tcod.event.TextInput() if app.frame().typing:
                app.top.handle(Typed(event.text))
            case tcod.event.MouseMotion() if app.grid.cell_at(*event.position) != self.pointer:
                self._point(*event.position)
                if hover := next((s.hover for s in app.frame().under(self.pointer) if s.hover), None):
                    hover()
            case tcod.event.MouseButtonDown():
                self._point(*event.position)
                if self._ready():
                    self._click(event.button)
            case tcod.event.MouseWheel() if event.y:
                self._point(*event.position)
                if wheel := next((s.wheel for s in app.frame().under(self.pointer) if s.wheel), None):
                    wheel(-event.y)
            case tcod.event.WindowEvent(type="WindowLeave"):
                self.pointer = None
            case _:
                return
        app.refresh()

    def press(self, press: Press) -> None:
        app = self.app
        if app.top.raw_keys:
            app.top.handle(press)
        elif press.action == "full_screen":
            if not press.repeat:
                app.change(full_screen=not app.settings.full_screen)
        elif press.action in ("bigger_text", "smaller_text"):
            app.zoom(1 if press.action == "bigger_text" else -1)
        elif press.action in app.shortcuts and press.action not in app.top.overrides:
            if not press.repeat:
                app.shortcuts[press.action]()
        elif app.timer and (press.action or "").partition(".")[0] in app.timer.key_groups:
            app.timer.handle(press)
        elif not self.inspector.handle(press, app.frame()):
            app.top.handle(press)

    def _ready(self) -> bool:
        """Skips what is moving, so that the input is played on the screen that the player would wait for."""
        self.app.frame()  # It may start an animation that the last input made due.
        self.app.skip_animations()
        self.app.frame()
        return self.app.running

    def _key(self, key: str, repeat: bool) -> None:
        app = self.app
        muted = app.frame().typing and types_text(key)
        groups = (*app.top.key_groups, *(app.timer.key_groups if app.timer else ()))
        self.press(Press(None if muted else app.keymap.action(key, groups), key, repeat))

    def _point(self, x: float, y: float) -> None:
        self.pointer = self.app.grid.cell_at(x, y)
        self.inspector.index = None

    def _click(self, button: MouseButton) -> None:
        if button == MouseButton.RIGHT:
            self.press(Press("back"))
        elif button == MouseButton.LEFT and (
            click := next((spot.click for spot in self.app.frame().under(self.pointer) if spot.click), None)
        ):
            click()
