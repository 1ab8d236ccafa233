"""Menus whose selection a passing pointer must not move."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from game.ui.canvas import Canvas


@contextmanager
def without_hover(canvas: Canvas, when: bool = True) -> Iterator[None]:
    """What is drawn inside answers clicks but not hovering, which would take the keys from a text field."""
    first = len(canvas.frame.hotspots)
    yield
    if when:
        hotspots = canvas.frame.hotspots
        hotspots[first:] = [replace(spot, hover=None) for spot in hotspots[first:]]
