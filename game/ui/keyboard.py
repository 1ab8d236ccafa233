"""This names keys, such as "f", "3", "shift+tab" and "kp_8", by the player's keyboard layout.

A key that types a Latin letter is named for it, and any other key that types is named for its place on a US
keyboard, so a key that the player binds stays put when they switch layouts. Default keys are written as the
sign to type instead. `Layout` finds the keys that type a sign, and the label to show for a key.
"""

import re
import string
import sys
from collections.abc import Callable

from tcod.event import KeyDown, KeySym, Modifier, Scancode

from game.content.text import Catalogue

_SIGNS = {
    "minus": "-", "equals": "=", "comma": ",", "period": ".", "slash": "/", "backslash": "\\",
    "semicolon": ";", "apostrophe": "'", "grave": "`", "leftbracket": "[", "rightbracket": "]",
}  # fmt: skip
_US_SHIFTED_SIGNS = {"?": "shift+/", "+": "shift+="}
_NAMES = {"return": "enter", "escape": "esc", **_SIGNS, **{f"n{digit}": digit for digit in string.digits}}
_LABELS = {
    "up": "↑", "down": "↓", "left": "←", "right": "→", "pageup": "PgUp", "pagedown": "PgDn", "delete": "Del",
    "plus": "+", "minus": "-", "multiply": "*", "divide": "/", "period": ".",
}  # fmt: skip
_MODIFIERS = {
    "ctrl+": Modifier.CTRL | Modifier.GUI,
    "alt+": Modifier.ALT | Modifier.MODE,  # MODE is AltGr.
    "shift+": Modifier.SHIFT,
}
_ALT_GR = Modifier.LALT if sys.platform == "darwin" else Modifier.MODE
_LEVELS = {"": Modifier.NONE, "shift+": Modifier.LSHIFT, "alt+": _ALT_GR}
_KEY = re.compile(r"((?:ctrl\+)?(?:alt\+)?(?:shift\+)?)(.+)", re.DOTALL)
_SILENT = re.compile(r"unknown|capslock|numlockclear|mode|[lr](ctrl|shift|alt|gui)")
_LETTERS = frozenset(string.ascii_lowercase)


def _plain_name(code: Scancode | KeySym) -> str:
    name = code.name.lower()
    return _NAMES.get(name, name)


SCANCODES = {_plain_name(code): code for code in Scancode}
_TYPING_PLACES = (*(name for name in SCANCODES if len(name) == 1), "nonusbackslash", "international1")


def split_key(key: str) -> tuple[str, str]:
    """Splits "ctrl+shift+f" into "ctrl+shift+" and "f"."""
    match = _KEY.fullmatch(key)
    return (match[1], match[2]) if match else ("", "")


def is_key(key: str) -> bool:
    name = split_key(key)[1]
    return name in SCANCODES or name in _SIGNS or key in _US_SHIFTED_SIGNS


def check_key(key: str) -> str:
    if not is_key(key):
        raise ValueError('is not a key; keys look like "f", "3", "enter", "shift+tab", "kp_8" or "f1"')
    return key


def types_text(key: str) -> bool:
    """Returns whether a text field would take this key as a character."""
    modifiers, name = split_key(key)
    keypad = name.startswith("kp_") and name != "kp_enter"
    printable = keypad or name in (*_TYPING_PLACES, *_SIGNS, "space")
    return printable and modifiers not in ("ctrl+", "ctrl+shift+")  # Windows may send AltGr as Ctrl+Alt.


def _us_character(scancode: Scancode, modifier: Modifier) -> str:
    key = "shift+" * (modifier == Modifier.LSHIFT) + _plain_name(scancode)
    return next(
        (sign for sign, typed_by in _US_SHIFTED_SIGNS.items() if typed_by == key), key * (len(key) == 1)
    )


class Layout:
    def __init__(self, typed: Callable[[Scancode, Modifier], str] = _us_character) -> None:
        """Reads a layout from `typed`, which returns the character that a key types, or ""."""
        plain = {place: typed(SCANCODES[place], Modifier.NONE) for place in _TYPING_PLACES}
        latin = not _LETTERS.isdisjoint(plain.values())
        self._names = _key_names(plain) if latin else {place: place for place in plain}
        self._signs: dict[str, str] = {}
        """This is what each key types, also with Shift or AltGr, if that is no ordinary letter or digit."""
        for prefix, modifier in _LEVELS.items():
            for place, name in self._names.items():
                sign = typed(SCANCODES[place], modifier)
                # The digit row gives digits even on AZERTY, where it types signs.
                own = sign != plain[place] and not sign.isalnum() if prefix else not name.isdecimal()
                if sign and own and prefix + name not in _LETTERS:
                    self._signs[prefix + name] = sign
        if not latin:
            # A Cyrillic or Greek keyboard has the US signs printed on it too, and its own would clash.
            self._signs = {key: sign for key, sign in self._signs.items() if sign in _US_SHIFTED_SIGNS}
            self._signs |= {key: sign for sign, key in _US_SHIFTED_SIGNS.items()}

    def key_name(self, event: KeyDown) -> str | None:
        """Returns the name of the key with its modifiers, or None for one such as Shift."""
        name, meaning = _plain_name(event.scancode), _plain_name(event.sym)
        if name in self._names:
            name = self._names[name]
        elif meaning != "unknown" and meaning in SCANCODES and not name.startswith("kp_"):
            name = meaning  # The system may have remapped it, as Caps Lock to Escape.
        if _SILENT.fullmatch(name):
            return None
        return "".join(prefix for prefix, mask in _MODIFIERS.items() if event.mod & mask) + name

    def default_keys(self, default: str) -> list[str]:
        """Returns the keys that type a default such as ";". A sign that none types keeps its US place."""
        modifiers, sign = split_key(default)
        keys = [split_key(key) for key, typed in self._signs.items() if typed == sign]
        keys = [key for key in keys if key[0] != "alt+"] or keys
        keys = keys or [split_key(_US_SHIFTED_SIGNS.get(sign, sign))]
        names = (
            "".join(prefix for prefix in _MODIFIERS if prefix in modifiers + level) + name
            for level, name in keys
        )
        return list(dict.fromkeys(names))

    def rebound_keys(self, key: str) -> list[str]:
        """Returns the keys that a name in the player's settings stands for."""
        return self.default_keys(key) if key == "?" else [_US_SHIFTED_SIGNS.get(key, key)]

    def label(self, key: str, tr: Catalogue) -> str:
        """Returns the key as it is printed on the player's keyboard."""
        modifiers, name = split_key(key)
        if modifiers and key in self._signs:
            return self._signs[key]
        bare = name.removeprefix("kp_")
        label = tr("Space") if name == "space" else _LABELS.get(bare, bare.title())
        if sign := self._signs.get(name):
            label = sign if sign in "ßµ" else sign.upper()  # Their capitals are other letters.
        return modifiers.title() + (label if bare == name else f"Num{label}")


def _key_names(typed: dict[str, str]) -> dict[str, str]:
    """Returns the name of the key at each place of a Latin layout, given what each types."""
    names = {
        place: character
        for place, character in typed.items()
        if character in _LETTERS or (place in _LETTERS and character in _SIGNS.values())
    }
    # AZERTY has "," at the US place of M, so its key at the US place of "," is called "comma".
    spelled_out = {sign: word for word, sign in _SIGNS.items() if sign in names.values()}
    return {place: names.get(place) or spelled_out.get(place, place) for place in typed}
