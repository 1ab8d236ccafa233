"""Sends random input. Most of it is aimed at what the screen offers, or it would never get far."""

from random import Random

import tcod.event
from tcod.event import MouseButton, Point

from game.ui.keyboard import SCANCODES
from tools.headless.driver import Driver

WIDTHS = (1, 2, 7, 100, 320, 639, 640, 800, 1024, 1280, 1366, 1920, 3440)
HEIGHTS = (1, 2, 7, 100, 383, 384, 480, 720, 768, 1080, 2160)
TEXTS = (
    "a",
    "7",
    " ",
    "Закат",
    "🌇",
    "{day}",
    "{",
    "%s",
    "../",
    "C:\\CON",
    "\x01\x06",
    "e\u0301",
    "\u202e",
    "語",
)
EVENTS_BEFORE_LEAVING = 12
"""After this many events on one screen, it presses Back more often."""
LONG_TEXTS = ("x" * 39, "ж" * 10_000, "\n" * 10_001)
_COMMON = (
    "confirm",
    "confirm",
    "confirm",
    "back",
    "up",
    "down",
    "down",
    "left",
    "right",
    "next",
    "1",
    "2",
    "3",
)


class RandomInput:
    def __init__(self, player: Driver, rng: Random) -> None:
        self.player, self.app, self.rng = player, player.app, rng
        self._stayed = 0
        self._weights = {
            self._common_key: 30,
            self._screens_key: 24,
            self._bound_key: 5,
            self._any_key: 3,
            self._held_key: 1,
            self._click: 20,
            self._hover: 8,
            self._wheel: 3,
            self._resize: 3,
            self._type: 3,
        }

    def act(self) -> str:
        """Sends one event, draws the frame after it, and returns the event's sort."""
        [send] = self.rng.choices(list(self._weights), list(self._weights.values()))
        top = self.app.top
        is_stuck = (
            len(self.app.stack) > 1 and self._stayed > EVENTS_BEFORE_LEAVING and self.rng.random() < 0.3
        )
        sort = self._press(["back"]) if is_stuck else send()
        self._stayed = self._stayed + 1 if self.app.stack[-1:] == [top] else 0
        self.player.wait(self.rng.choice((0, 0, 0.05, 0.3, 3)))
        return sort

    def _press(self, actions) -> str:
        keys = [key for action in actions for key in self.app.keymap.keys[action][:1]]
        self.player.press(self.rng.choice(keys or ["enter"]), repeat=self.rng.random() < 0.05)
        return "key"

    def _common_key(self) -> str:
        return self._press(_COMMON)

    def _screens_key(self) -> str:
        groups = [*self.app.top.key_groups, *(self.app.timer.key_groups if self.app.timer else ())]
        return self._press([it for group in groups for it in self.app.keymap.actions[group]] or _COMMON)

    def _bound_key(self) -> str:
        return self._press([it for it in self.app.keymap.keys if it != "reload" or self.rng.random() < 0.1])

    def _any_key(self) -> str:
        if self.app.frame().typing:
            self.app.clipboard.copy(self.rng.choice(TEXTS + LONG_TEXTS))
            self.player.press(self.rng.choice(("ctrl+v", "ctrl+v", "backspace", "home", "ctrl+x")))
        else:
            modifier = self.rng.choice(("", "", "shift+", "ctrl+", "alt+"))
            self.player.press(modifier + self.rng.choice(list(SCANCODES)))
        return "key"

    def _held_key(self) -> str:
        self.player.hold(self.rng.choice(("f3", "f4", "enter", "space")), self.rng.choice((0.1, 2)))
        return "key"

    def _place(self, wanted: str) -> Point:
        """Returns a point on a hotspot or, now and then, anywhere in or near the window."""
        rng, grid = self.rng, self.app.grid
        spots = [it.rect for it in self.app.frame().hotspots if getattr(it, wanted)]
        if not spots or rng.random() < 0.15:
            return Point(rng.uniform(-5, grid.width + 5), rng.uniform(-5, grid.height + 5))
        rect, (left, top, width, height) = rng.choice(spots), grid.viewport
        x, y = rect.x + rng.random() * rect.width, rect.y + rng.random() * rect.height
        pixel = left + x * width / grid.columns, top + y * height / grid.rows
        return Point(pixel[0] / grid.density, pixel[1] / grid.density)

    def _click(self) -> str:
        [button] = self.rng.choices((MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE), (20, 2, 1))
        self.player.send(tcod.event.MouseButtonDown(position=self._place("click"), button=button))
        return "mouse"

    def _hover(self) -> str:
        self.player.send(tcod.event.MouseMotion(position=self._place(self.rng.choice(("tip", "hover")))))
        return "mouse"

    def _wheel(self) -> str:
        notches = self.rng.choice((-30, -1, 1, 30))
        self.player.send(tcod.event.MouseWheel(x=0, y=notches, flipped=False, position=self._place("wheel")))
        return "mouse"

    def _resize(self) -> str:
        rng = self.rng
        size = (1, 1) if rng.random() < 0.15 else (rng.choice(WIDTHS), rng.choice(HEIGHTS))
        self.player.resize(*size, rng.choice((1.0, 1.0, 1.5, 2.0)))
        return "resize to 1x1" if size == (1, 1) else "resize"

    def _type(self) -> str:
        self.player.send(tcod.event.TextInput(text=self.rng.choice(TEXTS)))
        return "text"
