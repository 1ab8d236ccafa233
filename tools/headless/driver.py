"""Plays an App as a person would, with real key and mouse events, and reads its screen."""

from functools import cache

import tcod.event
from PIL import Image
from tcod.event import KeySym, Modifier, MouseButton, Point

from game.content.loader import load
from game.ui.app import App
from game.ui.controls import dispatch
from game.ui.grid import LEGIBLE_CELL
from game.ui.keyboard import SCANCODES, split_key
from game.ui.tiles import Tiles

MODIFIERS = {"ctrl+": Modifier.LCTRL, "alt+": Modifier.LALT, "shift+": Modifier.LSHIFT}

library = cache(load)


def key_event(key, repeat=False):
    """Returns the event that a US keyboard sends for "f", "shift+tab" or "?"."""
    modifiers, name = split_key({"?": "shift+/", "+": "shift+="}.get(key, key))
    scancode = SCANCODES[name]
    mod = Modifier(sum(flag for prefix, flag in MODIFIERS.items() if prefix in modifiers))
    sym = KeySym.__members__.get(scancode.name, KeySym.UNKNOWN)
    return tcod.event.KeyDown(scancode=scancode, sym=sym, mod=mod, repeat=repeat, pressed=True)


def has_glyph(font, character):
    """Returns whether the font draws the character otherwise than one that no font has."""
    return (font.mask(character) != font.mask("\uffff")).any()


def drive(folder, screen=None, **settings):
    """Returns a driver of a new App in English at 128 x 36. `screen` makes its first screen."""
    app = App(library(), folder, **{"language": "en", **settings})
    driver = Driver(app)
    if screen:
        app.push(screen(app))
    return driver


class Driver:
    def __init__(self, app):
        self.app = app
        self.now = 0.0
        self.presses = 0
        self.sounds = []
        app.clock = lambda: self.now
        app.sound.play = self.sounds.append

    def send(self, event):
        dispatch(self.app, event)

    def press(self, *keys, repeat=False):
        for key in keys:
            self.presses += 1
            self.send(key_event(key, repeat))

    def hold(self, key, seconds):
        self.press(key)
        self.wait(seconds)
        down = key_event(key)
        self.send(tcod.event.KeyUp(scancode=down.scancode, sym=down.sym, mod=down.mod, pressed=False))

    def act(self, *actions):
        """Presses the first key of each action."""
        self.press(*(self.app.keymap.keys[action][0] for action in actions))

    def type(self, text):
        """Sends each character's key and then its text, as a keyboard does."""
        for character in text:
            key = "space" if character == " " else character.lower()
            if key in SCANCODES or key in "?+":
                self.press(key)
            self.send(tcod.event.TextInput(text=character))

    def hover(self, x, y):
        self.send(tcod.event.MouseMotion(position=self._position(x, y)))

    def click(self, x, y, button=MouseButton.LEFT):
        self.hover(x, y)
        self.presses += 1
        self.send(tcod.event.MouseButtonDown(position=self._position(x, y), button=button))
        self.send(tcod.event.MouseButtonUp(position=self._position(x, y), button=button))

    def right_click(self, x=0, y=0):
        self.click(x, y, MouseButton.RIGHT)

    def wheel(self, x, y, down):
        self.send(tcod.event.MouseWheel(x=0, y=-down, flipped=False, position=self._position(x, y)))

    def hover_text(self, text):
        self.hover(*self.find(text))

    def click_text(self, text):
        """Clicks the first place where the text is clickable."""
        self.send(tcod.event.WindowEvent(type="WindowLeave", window_id=0, data=(0, 0)))  # drops any tooltip
        frame = self.app.frame()
        places = [place for place in self.find_all(text) if any(spot.click for spot in frame.under(place))]
        assert places, f"no clickable {text!r} on screen:\n{self.text}"
        self.click(*places[0])

    def wait(self, seconds):
        self.now += seconds
        self.app.frame()

    def resize(self, width, height, density=1.0):
        """Resizes the window to a size in pixels."""
        self.app.resize(width, height, density)

    def resize_cells(self, columns, rows):
        """Resizes the window to a size in cells, from 80 x 24 up to where the cells themselves would grow."""
        self.resize(columns * LEGIBLE_CELL, rows * LEGIBLE_CELL * 2)
        assert (self.app.grid.columns, self.app.grid.rows) == (columns, rows)

    @property
    def lines(self):
        return self.app.frame().lines()

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.lines)

    @property
    def faults(self):
        """Returns every text on screen that is cut off, or lies over another."""
        return self.app.frame().faults

    def find_all(self, text):
        return [
            (x, y)
            for y, line in enumerate(self.lines)
            if text in line
            for x in range(len(line))
            if line.startswith(text, x)
        ]

    def find(self, text):
        places = self.find_all(text)
        assert places, f"no {text!r} on screen:\n{self.text}"
        return places[0]

    def colour_of(self, text):
        x, y = self.find(text)
        return tuple(self.app.frame().console.fg[y, x].tolist())

    def screenshot(self, path, cell=None):
        Image.fromarray(
            Tiles(cell or self.app.grid.cell, self.app.library.fonts).render(self.app.frame())
        ).save(path)

    def _position(self, x, y):
        grid = self.app.grid
        left, top, width, height = grid.viewport
        pixel = left + (x + 0.5) * width / grid.columns, top + (y + 0.5) * height / grid.rows
        return Point(pixel[0] / grid.density, pixel[1] / grid.density)
