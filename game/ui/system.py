"""This reads the desktop's language and clipboard, on every platform."""

import os
import re
from collections.abc import Collection

from game.ui import sdl


def system_language(offered: Collection[str]) -> str:
    """Returns the first of the system's preferred languages that the game has, or else English."""
    chosen = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    preferred = [*os.environ.get("LANGUAGE", "").split(":"), chosen] if chosen else sdl.preferred_languages()
    languages = (re.split("[_.@-]", locale)[0].lower() for locale in preferred)
    return next((language for language in languages if language in offered), "en")


class Clipboard:
    """This is the desktop's clipboard, or a private one while there is no window."""

    def __init__(self) -> None:
        self._private = ""

    def copy(self, text: str) -> None:
        self._private = text
        if sdl.video_driver():
            sdl.set_clipboard(text)

    def paste(self) -> str:
        return sdl.get_clipboard() if sdl.video_driver() else self._private
