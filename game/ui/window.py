"""The real window shows the app's frames and hands it events."""

import contextlib
import logging
import os
from collections.abc import Iterator

import tcod.event
import tcod.sdl.render
import tcod.sdl.video
from tcod.sdl.render import BlendMode, ScaleMode
from tcod.sdl.video import WindowFlags

from game.content.errors.faults import ContentError
from game.ui import sdl
from game.ui.app import App
from game.ui.art import Painter
from game.ui.controls import dispatch
from game.ui.frame import Frame
from game.ui.frame_texture import FrameTexture
from game.ui.interrupts import interrupt_deferred
from game.ui.keyboard import Layout
from game.ui.sdl import SystemEvent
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
        flags = WindowFlags.RESIZABLE | WindowFlags.ALLOW_HIGHDPI
        if self._full_screen:
            flags |= WindowFlags.FULLSCREEN
        try:
            _start_video()
            self.sdl_window = tcod.sdl.video.new_window(
                *_windowed_size(), title=app.tr("After Sunset"), flags=flags
            )
            self.renderer = tcod.sdl.render.new_renderer(self.sdl_window)
        except RuntimeError as error:
            raise NoDisplay(str(error)) from error
        with contextlib.suppress(ContentError):  # The window must still open, to list the art's faults.
            self.sdl_window.set_icon(Painter(app.library).emblem().repeat(4, 0).repeat(4, 1))
        tcod.sdl.video.screen_saver_allowed(True)
        app.use_layout(Layout(sdl.typed_character))
        self._texture: FrameTexture | None = None
        self._shown: Frame | None = None
        self._typing = False

    def show(self) -> None:
        """Presents the frame, unless it is on screen already."""
        app = self.app
        if app.settings.full_screen != self._full_screen:
            self._full_screen = self.sdl_window.fullscreen = app.settings.full_screen
        self._measure()
        frame = app.frame()
        if frame is not self._shown:
            self.paint(frame)
            self.renderer.present()
            self._shown = frame
        if frame.typing != self._typing:
            self._typing = frame.typing
            self.sdl_window.start_text_input() if frame.typing else self.sdl_window.stop_text_input()
        app.sound.keep_playing()

    def paint(self, frame: Frame) -> None:
        grid, fonts = self.app.grid, self.app.library.fonts
        tiles = self._texture.tiles if self._texture else None
        if not (self._texture and tiles and tiles.cell == grid.cell and tiles.added_fonts == fonts):
            self._texture = FrameTexture(self.renderer, Tiles(grid.cell, fonts), frame)
        elif self._texture.rect != frame.rect:
            self._texture = FrameTexture(self.renderer, self._texture.tiles, frame)
        texture = self._texture.render(frame)
        # Without a graphics card, blending and smoothing take a third of a frame, and change no pixel.
        texture.blend_mode = BlendMode.NONE
        shrunk = grid.viewport[2:] != (texture.width, texture.height)
        texture.scale_mode = ScaleMode.LINEAR if shrunk else ScaleMode.NEAREST
        self.renderer.draw_color = (*frame.colour("background"), 255)
        self.renderer.clear()
        self.renderer.copy(texture, dest=grid.viewport)

    def listen(self) -> None:
        """Sleeps until there is input, or until the frame is due to change."""
        idle = self.app.idle_time()
        events = sdl.wait_for_events(LONGEST_SLEEP if idle is None else min(idle + 0.001, LONGEST_SLEEP))
        for event in _without_passing_motion(events):
            if isinstance(event, SystemEvent):
                self._handle_system_event(event)
            else:
                dispatch(self.app, event)

    def close(self) -> None:
        self.app.sound.switch_off()
        sdl.hide_window(self.sdl_window)

    def _handle_system_event(self, event: SystemEvent) -> None:
        match event:
            case SystemEvent.TEXTURES_LOST:
                self._texture = None
            case SystemEvent.LAYOUT_CHANGED:
                self.app.use_layout(Layout(sdl.typed_character))
            case SystemEvent.ENTERED_FULL_SCREEN | SystemEvent.LEFT_FULL_SCREEN:
                entered = event is SystemEvent.ENTERED_FULL_SCREEN
                # The echo of our own request must not undo a later press of F11.
                if entered != self._full_screen:
                    self._full_screen = entered
                    # It is not saved, since some systems leave full screen when the window is minimised.
                    self.app.override(full_screen=entered)
        self._shown = None
        self._measure()

    def _measure(self) -> None:
        width, height = self.renderer.output_size
        self.app.resize(width, height, max(1, width) / max(1, self.sdl_window.size[0]))


def _start_video() -> None:
    logging.getLogger("tcod.sdl").setLevel(logging.ERROR)
    driver = sdl.start_video()
    asked_for = os.environ.get("SDL_VIDEO_DRIVER") or os.environ.get("SDL_VIDEODRIVER") or ""
    if driver in _SCREENLESS_DRIVERS and driver not in asked_for.lower():
        sdl.stop_video()
        raise NoDisplay(f"only SDL's {driver} driver is available")


def _windowed_size() -> tuple[int, int]:
    """Returns the largest multiple of 640 x 360 that fits the desktop, since those scale the art evenly."""
    width, height = sdl.desktop_size()
    steps = max(2, min((width - 1) // 640, (height - 40) // 360))
    return min(640 * steps, width or 1280), min(360 * steps, height or 720)


def _without_passing_motion(events: list[sdl.Event]) -> Iterator[sdl.Event]:
    """Keeps only the last of each run of mouse positions, since only where the mouse stops matters."""
    for event, following in zip(events, [*events[1:], None], strict=False):
        if not (isinstance(event, tcod.event.MouseMotion) and isinstance(following, tcod.event.MouseMotion)):
            yield event
