"""Python's garbage collector, tuned for a program that loads much and then makes few cycles."""

import gc


def collect_seldom() -> None:
    """By default it looks through the heap some hundreds of times before the title is up."""
    gc.set_threshold(50_000, 3, 3)
