"""The app holds the stack of screens and all that they share. It needs no window, so tests drive it too."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from game.content.loader import Library
from game.storage.settings import LARGEST_TEXT, SMALLEST_TEXT, SettingsFile
from game.ui.animation import FRAME_TIME, Animation
from game.ui.canvas import Canvas
from game.ui.definitions import UiContent
from game.ui.events import Input, Press
from game.ui.frame import Frame
from game.ui.grid import Grid
from game.ui.keyboard import Layout
from game.ui.keymap import Keymap
from game.ui.sound.speaker import Speaker
from game.ui.spans import Line, Tone, Words, say
from game.ui.system import Clipboard, system_language
from game.ui.tooltips import Inspector, draw_hover
from game.ui.widgets.toast import Toasts


class Screen(ABC):
    """A screen is two methods: `draw` and `handle`."""

    overlay: bool = False
    """If this is true, it is drawn over the dimmed screen below it."""
    key_groups: tuple[str, ...] = ()
    """These groups of keys are live here, besides the common one."""
    raw_keys: bool = False
    """If this is true, it gets even the keys that the app keeps for itself, such as full screen."""
    overrides: tuple[str, ...] = ()
    """It handles these of the app's shortcuts itself."""
    has_notice_strip: bool = False
    """If this is true, its `NoticeStrip` shows the toasts. Any other screen gives up rows to them."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def prepare(self) -> None:  # noqa: B027 - most screens have nothing to prepare
        """Runs on the top screen before each frame. Unlike `draw`, it may open another screen."""

    def music(self) -> str | None:
        """Returns the piece in `assets/music/` that it wants, or None to leave that to the screen below."""
        return None

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draws everything afresh. It has always run before `handle` is given the next input."""

    @abstractmethod
    def handle(self, event: Input) -> None: ...


class App:
    def __init__(self, library: Library, folder: Path, **overrides: object) -> None:
        """`folder` holds the player's files. `overrides` are settings for this run only."""
        self.library = library
        self.folder = folder
        self.ui_content = library.section("ui", UiContent)
        self.clock: Callable[[], float] = time.monotonic
        self.stack: list[Screen] = []
        self.on_close: list[Callable[[], object]] = []
        """These are called once when the window closes, however that comes about."""
        self.shortcuts: dict[str, Callable[[], object]] = {}
        """These actions do the same on every screen."""
        self.timer: Screen | None = None
        """A speedrun's timer has the top row of every screen, and its keys are live on them all."""
        self.grid = Grid()
        self.layout = Layout()
        self.pointer: tuple[int, int] | None = None
        self.just_clicked = False
        """No tooltip shows until the pointer moves on, since it would cover what the click has changed."""
        """This is the cell under the mouse, or None once the keyboard has taken over."""
        self.keys_down: dict[int, str] = {}
        """These are the names of the keys that are held, by scancode."""
        self.inspector = Inspector()
        self.sound = Speaker(library)
        self.clipboard = Clipboard()
        self.toasts = Toasts()
        self._animations: list[Animation] = []
        self._frame: Frame | None = None
        """The last frame is kept until something changes."""
        self._stale_at: float | None = None
        self._file = SettingsFile(folder)
        self._overrides = overrides
        self._language = ""
        self._apply_settings()
        if self._file.problems:
            self.notify(" ".join(problem.worded(self.tr) for problem in self._file.problems))

    @property
    def shows_hints(self) -> bool:
        return self.settings.hints and not self.speedrunning

    @property
    def running(self) -> bool:
        return bool(self.stack)

    @property
    def speedrunning(self) -> bool:
        """Returns whether a speedrun is on, in which nothing may animate, hint, report, ask again or wait."""
        return self.timer is not None

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def toasts_in_strip(self) -> bool:
        return self.running and self.top.has_notice_strip

    def push(self, screen: Screen) -> None:
        self._restack([*self.stack, screen])

    def pop(self) -> None:
        self._restack(self.stack[:-1])

    def replace(self, screen: Screen) -> None:
        self._restack([*self.stack[:-1], screen])

    def reset(self, screen: Screen) -> None:
        """Leaves this as the only screen."""
        self._restack([screen])

    def quit(self) -> None:
        self._restack([])

    def close(self) -> None:
        self.quit()
        while self.on_close:
            self.on_close.pop()()

    def say(self, english: str, /, **values: object) -> Line:
        """Translates a sentence as `tr` does, except that values that are spans keep their style."""
        return say(self.tr, english, **values)

    def key_label(self, action: str) -> str:
        """Returns the action's key, as the player reads it."""
        keys = self.keymap.keys[action]
        return self.layout.label(keys[0], self.tr) if keys else ""

    def perform(self, action: str) -> None:
        """Does what the action's key would."""
        self.press(Press(action))

    def press(self, press: Press) -> None:
        """Gives a key to whoever it is for: the app, the timer, the inspector or the top screen."""
        if self.top.raw_keys:
            self.top.handle(press)
        elif press.action == "full_screen":
            if not press.repeat:
                self.change(full_screen=not self.settings.full_screen)
        elif press.action in ("bigger_text", "smaller_text"):
            self.zoom(1 if press.action == "bigger_text" else -1)
        elif press.action in self.shortcuts and press.action not in self.top.overrides:
            if not press.repeat:
                self.shortcuts[press.action]()
        elif self.timer and (press.action or "").partition(".")[0] in self.timer.key_groups:
            self.timer.handle(press)
        elif not self.inspector.handle(press, self.frame()):
            self.top.handle(press)

    def notify(self, words: Words, tone: Tone = "warn") -> None:
        self.toasts.add(words, tone, self.clock())
        self.refresh()

    def refuse(self, reason: Words) -> None:
        self.sound.play("refuse")
        self.toasts.add(reason, "warn", self.clock(), refusal=True)
        self.refresh()

    def animate(self, seconds: float, then: Callable[[], object] | None = None) -> Animation:
        """Redraws until it ends. `then` runs once: at the end, on a skip, or now under reduced motion."""
        animation = Animation(self.clock(), seconds, then)
        if self.settings.reduced_motion or self.speedrunning or seconds <= 0:
            animation.finish()
        else:
            self._animations.append(animation)
        self.refresh()
        return animation

    def skip_animations(self) -> None:
        while self._animations:
            self._animations.pop(0).finish()
            self.refresh()

    def change(self, **settings: object) -> None:
        """Applies settings at once, and keeps them."""
        try:
            self._file.change(**settings)
        except OSError:
            self.notify(self.tr("The settings cannot be saved in {folder}.", folder=self.folder))
        self._overrides = {name: value for name, value in self._overrides.items() if name not in settings}
        self._apply_settings()

    def override(self, **settings: object) -> None:
        """Applies settings for this run only."""
        self._overrides |= settings
        self._apply_settings()

    def use_layout(self, layout: Layout) -> None:
        self.layout = layout
        self._apply_settings()

    def use_library(self, library: Library) -> None:
        """Takes the colours, keys, sounds and words from other content."""
        self.library, self.ui_content, self._language = library, library.section("ui", UiContent), ""
        self.sound.use_library(library)
        self._apply_settings()

    def zoom(self, step: int) -> None:
        """Goes to the next text size that looks any different in this window."""
        end = LARGEST_TEXT + 1 if step > 0 else SMALLEST_TEXT - 1
        for size in range(self.settings.text_size + step, end, step):
            if replace(self.grid, text_size=size).cell != self.grid.cell:
                self.change(text_size=size)
                return
        self.sound.play("refuse")

    def resize(self, width: int, height: int, density: float = 1.0) -> None:
        grid = Grid(max(1, width), max(1, height), density, self.settings.text_size)
        if grid != self.grid:
            self.grid = grid
            self.pointer = None
            self.refresh()

    def refresh(self) -> None:
        """Asks for the screen to be drawn again. Input does this by itself."""
        self._frame = None

    def frame(self) -> Frame:
        """Returns what is on screen now. It is the very same object for as long as nothing has changed."""
        if self._frame is None or self.idle_time() == 0:
            self._frame = self._compose()
        return self._frame

    def idle_time(self) -> float | None:
        """Returns the seconds until the frame changes by itself, or None if it never will."""
        return None if self._stale_at is None else max(0, self._stale_at - self.clock())

    def _compose(self) -> Frame:
        now = self.clock()
        for animation in list(self._animations):
            animation.advance(now)
        if self.timer:
            self.timer.prepare()
        prepared = None
        while self.stack and self.top is not prepared:
            prepared = self.top
            prepared.prepare()
        self._animations = [animation for animation in self._animations if animation.running]
        self.sound.piece = next(filter(None, (screen.music() for screen in reversed(self.stack))), None)
        frame = Frame(self.grid.columns, self.grid.rows, self.tones)
        base = max((depth for depth, screen in enumerate(self.stack) if not screen.overlay), default=0)
        frame.toast_rows = 0 if self.toasts_in_strip else len(self.toasts.rows(frame.rect.width, now))
        room, foot = Canvas(frame).split_y(frame.rect.height - frame.toast_rows)
        self.toasts.place = foot
        for screen in self.stack[base:]:
            if screen.overlay:
                frame.dim_for_popup()
            screen.draw(room.split_y(self.speedrunning)[1])
        canvas = Canvas(frame)
        if self.timer:
            self.timer.draw(canvas.split_y(1)[0])
        self.toasts.draw(canvas, now)
        draw_hover(frame, self.pointer, with_tip=not self.just_clicked)
        self.inspector.draw(frame)
        if self._animations:
            canvas.redraw_in(FRAME_TIME)
        self._stale_at = None if frame.redraw_in is None else now + frame.redraw_in
        return frame

    def _restack(self, stack: list[Screen]) -> None:
        self.stack = stack
        self.inspector.index = None
        self.refresh()

    def _apply_settings(self) -> None:
        self.settings = settings = self._file.settings.model_copy(update=self._overrides)
        offered = self.library.languages
        language = settings.language if settings.language in offered else system_language(offered)
        if language and language != self._language:
            self._language = language
            self.tr = self.library.catalogue(language)
        self.tones = self.ui_content.palettes.tones(settings.colour_blind)
        self.keymap = Keymap(self.ui_content.keys, settings.keys, self.layout)
        self.grid = replace(self.grid, text_size=settings.text_size)
        self.sound.set_volumes(settings.volume, settings.music_volume)
        self.refresh()
