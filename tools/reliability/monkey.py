"""Random input. Most of it is aimed at what the screen offers, or it would never get far."""

from random import Random

import tcod.event
from tcod.event import MouseButton, Point

from game.ui.keyboard import SCANCODES
from tests.ui.driver import Driver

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
PATIENCE = 12
"""Events on one screen, after which it begins to look for the way out."""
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


class Monkey:
    def __init__(self, player: Driver, dice: Random) -> None:
        self.player, self.app, self.dice = player, player.app, dice
        self._stayed = 0
        self._habits = {
            self._usual_key: 30,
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
        [habit] = self.dice.choices(list(self._habits), list(self._habits.values()))
        top = self.app.top
        is_bored = len(self.app.stack) > 1 and self._stayed > PATIENCE and self.dice.random() < 0.3
        sort = self._press(["back"]) if is_bored else habit()
        self._stayed = self._stayed + 1 if self.app.stack[-1:] == [top] else 0
        self.player.wait(self.dice.choice((0, 0, 0.05, 0.3, 3)))
        return sort

    def _press(self, actions) -> str:
        keys = [key for action in actions for key in self.app.keymap.keys[action][:1]]
        self.player.press(self.dice.choice(keys or ["enter"]), repeat=self.dice.random() < 0.05)
        return "key"

    def _usual_key(self) -> str:
        return self._press(_COMMON)

    def _screens_key(self) -> str:
        groups = [*self.app.top.key_groups, *(self.app.timer.key_groups if self.app.timer else ())]
        return self._press([it for group in groups for it in self.app.keymap.actions[group]] or _COMMON)

    def _bound_key(self) -> str:
        return self._press([it for it in self.app.keymap.keys if it != "reload" or self.dice.random() < 0.1])

    def _any_key(self) -> str:
        if self.app.frame().typing:
            self.app.clipboard.copy(self.dice.choice(TEXTS + LONG_TEXTS))
            self.player.press(self.dice.choice(("ctrl+v", "ctrl+v", "backspace", "home", "ctrl+x")))
        else:
            modifier = self.dice.choice(("", "", "shift+", "ctrl+", "alt+"))
            self.player.press(modifier + self.dice.choice(list(SCANCODES)))
        return "key"

    def _held_key(self) -> str:
        self.player.hold(self.dice.choice(("f3", "f4", "enter", "space")), self.dice.choice((0.1, 2)))
        return "key"

    def _place(self, wanted: str) -> Point:
        """In the window's units. Now and then it is anywhere, even outside the window."""
        dice, grid = self.dice, self.app.grid
        spots = [it.rect for it in self.app.frame().hotspots if getattr(it, wanted)]
        if not spots or dice.random() < 0.15:
            return Point(dice.uniform(-5, grid.width + 5), dice.uniform(-5, grid.height + 5))
        rect, (left, top, width, height) = dice.choice(spots), grid.viewport
        x, y = rect.x + dice.random() * rect.width, rect.y + dice.random() * rect.height
        pixel = left + x * width / grid.columns, top + y * height / grid.rows
        return Point(pixel[0] / grid.density, pixel[1] / grid.density)

    def _click(self) -> str:
        [button] = self.dice.choices((MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE), (20, 2, 1))
        self.player.send(tcod.event.MouseButtonDown(position=self._place("click"), button=button))
        return "mouse"

    def _hover(self) -> str:
        self.player.send(tcod.event.MouseMotion(position=self._place(self.dice.choice(("tip", "hover")))))
        return "mouse"

    def _wheel(self) -> str:
        notches = self.dice.choice((-30, -1, 1, 30))
        self.player.send(tcod.event.MouseWheel(x=0, y=notches, flipped=False, position=self._place("wheel")))
        return "mouse"

    def _resize(self) -> str:
        dice = self.dice
        size = (1, 1) if dice.random() < 0.15 else (dice.choice(WIDTHS), dice.choice(HEIGHTS))
        self.player.resize(*size, dice.choice((1.0, 1.0, 1.5, 2.0)))
        return "resize to 1x1" if size == (1, 1) else "resize"

    def _type(self) -> str:
        self.player.send(tcod.event.TextInput(text=self.dice.choice(TEXTS)))
        return "text"
