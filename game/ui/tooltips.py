"""Tooltips explain what is under the pointer, or what the inspect key has stepped to."""

import numpy as np

from game.ui.canvas import Canvas
from game.ui.events import Press
from game.ui.frame import Frame, Hotspot, Rect
from game.ui.spans import length, wrap
from game.ui.widgets.panel import box

TIP_WIDTH = 54
GLOW = 22


def draw_hover(frame: Frame, pointer: tuple[int, int] | None, *, with_tip: bool) -> None:
    under = frame.under(pointer)
    clickable = next((spot for spot in under if spot.click), None)
    if clickable and not clickable.hover:  # one that follows the pointer shows that in its own way
        cells = clickable.rect.cells
        frame.console.bg[cells] = np.minimum(frame.console.bg[cells], 255 - GLOW) + GLOW
    if with_tip and (explained := next((spot for spot in under if spot.tip), None)):
        draw_tip(frame, explained)


def draw_tip(frame: Frame, spot: Hotspot) -> None:
    lines = [line for words in (spot.tip() if spot.tip else ()) for line in wrap(words, TIP_WIDTH)]
    if not lines:
        return
    width, height = max(map(length, lines)) + 4, len(lines) + 2
    inside = box(Canvas(frame, _beside(spot.rect, width, height, frame.rect)), bg="tooltip")
    for line in lines:
        inside.write(line)


def _beside(anchor: Rect, width: int, height: int, screen: Rect) -> Rect:
    """Places a tooltip below its anchor, or else above or to a side, so that the anchor stays in view."""
    x = max(0, min(anchor.x - 2, screen.width - width))
    y = max(0, min(anchor.y, screen.height - height))
    places = [
        Rect(x, anchor.y + anchor.height, width, height),
        Rect(x, anchor.y - height, width, height),
        Rect(anchor.x - width, y, width, height),
        Rect(anchor.x + anchor.width, y, width, height),
    ]
    return next((place for place in places if place.within(screen) == place), Rect(x, y, width, height))


class Inspector:
    """The inspector lets the keyboard visit every tooltip on the screen."""

    def __init__(self) -> None:
        self.index: int | None = None

    def draw(self, frame: Frame) -> None:
        if self.index is not None and self.index < len(spots := _explained(frame)):
            Canvas(frame, spots[self.index].rect).shade("inspected")
            draw_tip(frame, spots[self.index])

    def handle(self, press: Press, frame: Frame) -> bool:
        """Returns whether it took the key. Any other key ends the inspection, and is played as usual."""
        if self.index is None and press.action != "inspect":
            return False
        spots = _explained(frame)
        index, self.index = self.index, None
        if not spots:
            return False
        if index is None or index >= len(spots):
            self.index = min(range(len(spots)), key=lambda at: (spots[at].rect.y, spots[at].rect.x))
        elif press.action in ("inspect", "next", "previous"):
            self.index = (index + (-1 if press.action == "previous" else 1)) % len(spots)
        elif press.direction:
            self.index = _towards(spots, index, *press.direction)
        return self.index is not None or press.action == "back"


def _explained(frame: Frame) -> list[Hotspot]:
    return [spot for spot in frame.hotspots if spot.tip]


def _towards(spots: list[Hotspot], index: int, dx: int, dy: int) -> int:
    here = spots[index].rect
    distances = []
    for other, spot in enumerate(spots):
        across, down = spot.rect.x - here.x, 2 * (spot.rect.y - here.y)
        ahead, aside = across * dx + down * dy, abs(across * dy + down * dx)
        if ahead > 0:
            distances.append((ahead + 3 * aside, other))
    return min(distances, default=(0, index))[1]
