"""Turns Ctrl+C in the terminal into a request to close, so that it never cuts a command short."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def interrupt_deferred() -> Iterator[Callable[[], bool]]:
    """Yields a function that says whether Ctrl+C was pressed. A second one raises, to end a hung game."""
    came = False

    def note(*_: object) -> None:
        nonlocal came
        came = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    is_usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if is_ours := is_usual and threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGINT, note)
    try:
        yield lambda: came
    finally:
        if is_ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)
