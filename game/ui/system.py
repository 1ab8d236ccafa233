"""The player's desktop and operating system, on every platform."""

import os
import re
from collections.abc import Collection

from tcod.cffi import ffi, lib


def system_language(offered: Collection[str]) -> str:
    """The first of the system's preferred languages that the game has, or else English."""
    chosen = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    preferred = [*os.environ.get("LANGUAGE", "").split(":"), chosen] if chosen else _desktop_languages()
    languages = (re.split("[_.@-]", locale)[0].lower() for locale in preferred)
    return next((language for language in languages if language in offered), "en")


def _desktop_languages() -> list[str]:
    count = ffi.new("int*")
    locales = lib.SDL_GetPreferredLocales(count)
    languages = [ffi.string(locales[index].language).decode(errors="replace") for index in range(count[0])]
    lib.SDL_free(locales)
    return languages


class Clipboard:
    """The desktop's clipboard, or a private one while there is no window."""

    def __init__(self) -> None:
        self._private = ""

    def copy(self, text: str) -> None:
        self._private = text
        if lib.SDL_GetCurrentVideoDriver():
            lib.SDL_SetClipboardText(text.encode(errors="replace"))

    def paste(self) -> str:
        if not lib.SDL_GetCurrentVideoDriver():
            return self._private
        pointer = lib.SDL_GetClipboardText()
        text: str = ffi.string(pointer).decode(errors="replace")
        lib.SDL_free(pointer)
        return text
