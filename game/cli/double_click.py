"""Starts the download for someone with no terminal, and shows any error in a message box."""

import contextlib
import ctypes
import io
import sys
import textwrap
import traceback

from game.cli import main, status

WIDTH, MOST_LINES = 90, 24


def start() -> int:
    """Runs the command line. A start with no arguments and no terminal is taken for a double-click."""
    if sys.argv[1:]:
        return main()
    if not _close_own_console() and sys.stderr and sys.stderr.isatty():
        return main()
    with contextlib.redirect_stderr(io.StringIO()) as errors:
        try:
            result = main()
        except Exception:  # A library that fails to load comes before the game's own reports.
            traceback.print_exc()
            result = status.BUG
    if sys.stderr:
        print(errors.getvalue(), end="", file=sys.stderr)
    if result not in (status.OK, status.INTERRUPTED):
        _show_error(_fitted(errors.getvalue()))
    return result


def _close_own_console() -> bool:
    """Closes the console that Windows opens for a double-click. Returns whether there was one.

    The program is a console program, since no shell waits for any other kind or shows its output.
    """
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        # A terminal's console has the shell in it too.
        if kernel.GetConsoleProcessList((ctypes.c_ulong * 2)(), 2) == 1:
            kernel.FreeConsole()
            sys.stdin = sys.stdout = sys.stderr = None
            return True
    return False


def _fitted(text: str) -> str:
    """Returns the text's start and end, in a box that fits a screen. SDL neither wraps nor scrolls."""
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, WIDTH)]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES // 2 : 1 - MOST_LINES // 2] = ["..."]
    return "\n".join(lines)


def _show_error(text: str) -> None:
    if sys.platform == "win32":  # Not through SDL, which may be the very library that failed to load.
        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, text, "After Sunset", error_icon)
    else:
        from game.ui import sdl

        sdl.show_error("After Sunset", text)
