"""Python's garbage collector, tuned for a program that loads much and then makes few cycles."""

import atexit
import gc
from collections.abc import Callable

_DUE = 2000  # new objects
_ROUNDS_A_FULL_ONE = 30


def collect_seldom() -> None:
    """For starting, and for work that nobody watches. By default it would run hundreds of times."""
    gc.set_threshold(300_000, 2, 2)
    atexit.unregister(gc.freeze)
    atexit.register(gc.freeze)  # Or Python would search everything for cycles once more as it exits.


def collect_in_pauses() -> Callable[[], bool]:
    """For play. What has been loaded is never searched again, and the rest by the chore that this returns.

    The collector runs by itself only if there is no pause for a long time.
    """
    gc.freeze()
    gc.set_threshold(25 * _DUE, 10, 10)
    return _collect_if_due


def _collect_if_due() -> bool:
    young, _, rounds = gc.get_count()
    if young >= _DUE:
        gc.collect(2 if rounds >= _ROUNDS_A_FULL_ONE else 1)
    return young >= _DUE
