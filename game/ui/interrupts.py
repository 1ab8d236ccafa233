"""Ctrl+C in the terminal, taken as a wish to close and not as an error in the middle of a command."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def interrupt_deferred() -> Iterator[Callable[[], bool]]:
    """Gives a way to ask whether one has come. A second raises as usual, so a hung game can be ended."""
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
