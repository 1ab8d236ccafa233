"""Names for keys that mean the same under every layout: "f", "3", "shift+tab", "kp_8", "?"."""

import re
import string

from tcod.event import KeyDown, KeySym, Modifier, Scancode

from game.content.text import Catalogue

_SIGNS = {
    "minus": "-", "equals": "=", "comma": ",", "period": ".", "slash": "/", "backslash": "\\",
    "semicolon": ";", "apostrophe": "'", "grave": "`", "leftbracket": "[", "rightbracket": "]",
}  # fmt: skip
_NAMES = {"return": "enter", "escape": "esc", **_SIGNS, **{f"n{digit}": digit for digit in string.digits}}
_CAPS = {
    "up": "↑", "down": "↓", "left": "←", "right": "→", "pageup": "PgUp", "pagedown": "PgDn", "delete": "Del",
    "plus": "+", "minus": "-", "multiply": "*", "divide": "/", "period": ".",
}  # fmt: skip
_MODIFIERS = {"ctrl+": Modifier.CTRL | Modifier.GUI, "alt+": Modifier.ALT, "shift+": Modifier.SHIFT}
_KEY = re.compile(r"((?:ctrl\+)?(?:alt\+)?(?:shift\+)?)(.+)", re.DOTALL)
_SILENT = {Scancode.UNKNOWN, Scancode.CAPSLOCK, Scancode.NUMLOCKCLEAR, Scancode.MODE}


def _plain_name(code: Scancode | KeySym) -> str:
    name = code.name.lower()
    return _NAMES.get(name, name)


SCANCODES = {_plain_name(code): code for code in Scancode}


def split_key(key: str) -> tuple[str, str]:
    """("ctrl+shift+", "f") from "ctrl+shift+f"."""
    match = _KEY.fullmatch(key)
    return (match[1], match[2]) if match else ("", "")


def is_key(key: str) -> bool:
    return split_key(key)[1] in SCANCODES or key in ("?", "+")


def check_key(key: str) -> str:
    if not is_key(key):
        raise ValueError('is not a key; keys look like "f", "3", "enter", "shift+tab", "kp_8" or "f1"')
    return key


def key_name(event: KeyDown) -> str | None:
    """None for a key that means nothing alone, such as Shift."""
    if event.scancode in _SILENT or Scancode.LCTRL <= event.scancode <= Scancode.RGUI:
        return None
    # A letter goes by what is printed on it. The rest, and Cyrillic letters, go by their place.
    name = _plain_name(event.scancode)
    printed = _plain_name(event.sym)
    if KeySym.A <= event.sym <= KeySym.Z or (len(name) == 1 and name.isalpha() and printed in SCANCODES):
        name = name if printed == "unknown" else printed
    if event.sym == KeySym.QUESTION:
        return "?"
    key = "".join(prefix for prefix, mask in _MODIFIERS.items() if event.mod & mask) + name
    return {"shift+/": "?", "shift+=": "+"}.get(key, key)


def types_text(key: str) -> bool:
    """Whether a text field would take this key as a character."""
    modifiers, name = split_key(key)
    printable = len(name) == 1 or name == "space" or (name.startswith("kp_") and name != "kp_enter")
    return printable and modifiers in ("", "shift+", "ctrl+alt+")  # the last is AltGr on Windows


def key_cap(key: str, tr: Catalogue) -> str:
    """The key as the player reads it."""
    modifiers, name = split_key(key)
    bare = name.removeprefix("kp_")
    cap = tr("Space") if name == "space" else _CAPS.get(bare, bare.title())
    return modifiers.title() + (cap if bare == name else f"Num{cap}")
