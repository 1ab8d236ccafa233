"""The real window: it shows the app's frames and hands it events."""

import contextlib
import copy
import logging
import os
from collections.abc import Iterator

import tcod.event
import tcod.render
import tcod.sdl.render
import tcod.sdl.video
from tcod.cffi import ffi, lib
from tcod.sdl.video import WindowFlags

from game.ui.app import App
from game.ui.frame import Frame
from game.ui.interrupts import interrupt_deferred
from game.ui.tiles import Tiles

LONGEST_SLEEP = 0.25  # Python sees Ctrl+C only between waits
_SCREENLESS_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def run(app: App) -> None:
    """Shows the app until its last screen closes. Its on-close hooks run whatever happens."""
    with (
        contextlib.suppress(KeyboardInterrupt),
        interrupt_deferred() as interrupted,
        contextlib.closing(app),
        contextlib.closing(Window(app)) as window,
    ):
        app.sound.switch_on()
        while app.running and not interrupted():
            window.show()
            window.listen()


class Window:
    def __init__(self, app: App) -> None:
        self.app = app
        self._full_screen = app.settings.full_screen
        _start_video()
        flags = WindowFlags.RESIZABLE | WindowFlags.ALLOW_HIGHDPI
        if self._full_screen:
            flags |= WindowFlags.FULLSCREEN
        try:
            self.sdl = tcod.sdl.video.new_window(*_windowed_size(), title=app.tr("After Sunset"), flags=flags)
            self.renderer = tcod.sdl.render.new_renderer(self.sdl)
        except RuntimeError as error:
            raise NoDisplay(str(error)) from error
        self._tiles: Tiles | None = None
        self._shown: Frame | None = None
        self._typing = False

    def show(self) -> None:
        """Presents the frame, unless it is on screen already."""
        app = self.app
        if app.settings.full_screen != self._full_screen:
            self._full_screen = self.sdl.fullscreen = app.settings.full_screen
        self._measure()
        frame = app.frame()
        if frame is not self._shown:
            self.paint(frame)
            self.renderer.present()
            self._shown = frame
        if frame.typing != self._typing:
            self._typing = frame.typing
            self.sdl.start_text_input() if frame.typing else self.sdl.stop_text_input()
        app.sound.keep_playing()

    def paint(self, frame: Frame) -> None:
        grid = self.app.grid
        if self._tiles is None or self._tiles.cell != grid.cell:
            self._tiles = Tiles(grid.cell)
            self._tiles.prepare(frame)  # before the atlas exists, which then uploads them all in one go
            atlas = tcod.render.SDLTilesetAtlas(self.renderer, self._tiles.tileset)
            self._console_render = tcod.render.SDLConsoleRender(atlas)
        if len(changed := self._tiles.prepare(frame)):
            # libtcod skips a cell whose code point is as before, even if that tile has been redrawn.
            blanked = copy.deepcopy(frame.console)
            blanked.ch.flat[changed] = ord(" ")
            self._console_render.render(blanked)
        texture = self._console_render.render(frame.console)
        self.renderer.draw_color = (*frame.colour("background"), 255)
        self.renderer.clear()
        self.renderer.copy(texture, dest=grid.viewport)

    def listen(self) -> None:
        """Sleeps until there is input, or until the frame is due to change."""
        idle = self.app.idle_time()
        events = list(tcod.event.wait(LONGEST_SLEEP if idle is None else min(idle + 0.001, LONGEST_SLEEP)))
        for event in _without_passing_motion(events):
            if isinstance(event, tcod.event.WindowEvent):
                self._shown = None
                self._measure()
            elif isinstance(event, tcod.event.Undefined) and _lost_textures(event):
                self._shown = self._tiles = None
            self.app.controls.dispatch(_with_question_mark(event))

    def close(self) -> None:
        self.app.sound.switch_off()
        lib.SDL_HideWindow(self.sdl.p)

    def _measure(self) -> None:
        width, height = self.renderer.output_size
        self.app.resize(width, height, max(1, width) / max(1, self.sdl.size[0]))


def _start_video() -> None:
    logging.getLogger("tcod.sdl").setLevel(logging.ERROR)
    if not lib.SDL_InitSubSystem(lib.SDL_INIT_VIDEO):
        raise NoDisplay(ffi.string(lib.SDL_GetError()).decode(errors="replace"))
    driver = ffi.string(lib.SDL_GetCurrentVideoDriver()).decode()
    asked_for = os.environ.get("SDL_VIDEO_DRIVER") or os.environ.get("SDL_VIDEODRIVER") or ""
    if driver in _SCREENLESS_DRIVERS and driver not in asked_for.lower():
        lib.SDL_QuitSubSystem(lib.SDL_INIT_VIDEO)
        raise NoDisplay(f"only SDL's {driver} driver is available")


def _windowed_size() -> tuple[int, int]:
    """The largest multiple of 640 x 360 that leaves room on the desktop: those scale the art evenly."""
    desktop = ffi.new("SDL_Rect*")
    lib.SDL_GetDisplayUsableBounds(lib.SDL_GetPrimaryDisplay(), desktop)
    steps = max(2, min((desktop.w - 1) // 640, (desktop.h - 40) // 360))
    return min(640 * steps, desktop.w or 1280), min(360 * steps, desktop.h or 720)


def _lost_textures(event: tcod.event.Undefined) -> bool:
    resets = (lib.SDL_EVENT_RENDER_TARGETS_RESET, lib.SDL_EVENT_RENDER_DEVICE_RESET)
    return event.sdl_event is not None and event.sdl_event.type in resets


def _without_passing_motion(events: list[tcod.event.Event]) -> Iterator[tcod.event.Event]:
    """A quick mouse sends many positions for each frame, and only where it stops matters."""
    for event, following in zip(events, [*events[1:], None], strict=False):
        if not (isinstance(event, tcod.event.MouseMotion) and isinstance(following, tcod.event.MouseMotion)):
            yield event


def _with_question_mark(event: tcod.event.Event) -> tcod.event.Event:
    """Events ignore Shift, and "?" is Shift and a different key in each of English, French and Russian."""
    if isinstance(event, tcod.event.KeyDown):
        typed = lib.SDL_GetKeyFromScancode(event.scancode, event.mod, False)
        if typed == ord("?"):
            event.sym = tcod.event.KeySym.QUESTION
    return event
