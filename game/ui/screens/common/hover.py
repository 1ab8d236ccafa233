"""This stops a passing pointer from moving a menu's selection."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from game.ui.canvas import Canvas


@contextmanager
def without_hover(canvas: Canvas, when: bool = True) -> Iterator[None]:
    """Makes whatever is drawn inside ignore hovering, which would take the focus from a text field."""
    first = len(canvas.frame.hotspots)
    yield
    if when:
        hotspots = canvas.frame.hotspots
        hotspots[first:] = [replace(spot, hover=None) for spot in hotspots[first:]]
