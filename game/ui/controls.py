"""This module turns the window's raw events into key presses, typed text and calls of hotspots."""

import tcod.event
from tcod.event import MouseButton

from game.ui.app import App
from game.ui.events import Press, Typed
from game.ui.keyboard import types_text


def dispatch(app: App, event: tcod.event.Event) -> None:
    """Handles one event from the window."""
    if not app.running:
        return
    match event:
        case tcod.event.Quit():
            app.quit()
        case tcod.event.KeyDown() if key := app.layout.key_name(event):
            app.pointer, app.keys_down[event.scancode] = None, key
            if _ready(app):
                _key(app, key, event.repeat)
        case tcod.event.KeyUp():
            app.keys_down.pop(event.scancode, None)
            return
        case tcod.event.TextInput() if app.frame().typing:
            app.top.handle(Typed(event.text))
        case tcod.event.MouseMotion() if app.grid.cell_at(*event.position) != app.pointer:
            _point(app, *event.position)
            if hover := next((s.hover for s in app.frame().under(app.pointer) if s.hover), None):
                hover()
        case tcod.event.MouseButtonDown():
            _point(app, *event.position)
            if _ready(app):
                _click(app, event.button)
        case tcod.event.MouseWheel() if event.y:
            _point(app, *event.position)
            if wheel := next((s.wheel for s in app.frame().under(app.pointer) if s.wheel), None):
                wheel(-event.y)
        case tcod.event.WindowEvent(type="WindowLeave"):
            app.pointer = None
        case _:
            return
    app.refresh()


def _ready(app: App) -> bool:
    """Skips every animation, so that input reaches the screen that follows. Returns `app.running`."""
    app.frame()  # It may start an animation that the last input made due.
    app.skip_animations()
    app.frame()
    return app.running


def _key(app: App, key: str, repeat: bool) -> None:
    muted = app.frame().typing and types_text(key)
    groups = (*app.top.key_groups, *(app.timer.key_groups if app.timer else ()))
    app.press(Press(None if muted else app.keymap.action(key, groups), key, repeat))


def _point(app: App, x: float, y: float) -> None:
    app.pointer, app.just_clicked = app.grid.cell_at(x, y), False
    app.inspector.index = None


def _click(app: App, button: MouseButton) -> None:
    if button == MouseButton.RIGHT:
        app.press(Press("back"))
    elif button == MouseButton.LEFT and (
        click := next((spot.click for spot in app.frame().under(app.pointer) if spot.click), None)
    ):
        app.just_clicked = True
        click()
