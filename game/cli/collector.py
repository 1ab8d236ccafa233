"""Python's garbage collector, tuned for a program that loads much and then makes few cycles."""

import gc


def collect_seldom() -> None:
    """For starting, and for work that nobody watches. By default it would run hundreds of times."""
    gc.set_threshold(300_000, 2, 2)


def collect_briefly() -> None:
    """For play: what has been loaded is never searched again, and the rest in pauses too short to feel."""
    gc.freeze()
    gc.set_threshold(2000, 10, 10)
