"""Tabs are a row of pages, of which one is open."""

from collections.abc import Sequence
from functools import partial

from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.spans import Span
from game.ui.widgets.buttons import button_rows


class Tabs:
    def __init__(self) -> None:
        self.index = 0
        self._count = 1

    def draw(self, canvas: Canvas, titles: Sequence[str]) -> None:
        self._count = max(1, len(titles))
        self.select(self.index)
        tabs = [[self._tab(index, title)] for index, title in enumerate(titles)]
        for row in button_rows(tabs, canvas.width):
            canvas.take(1).print(0, 0, row)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press) and event.action in ("next", "previous"):
            self.select(self.index + (1 if event.action == "next" else -1))
            return True
        return False

    def select(self, index: int) -> None:
        self.index = index % self._count

    def _tab(self, index: int, title: str) -> Span:
        click = partial(self.select, index)
        if index == self.index:
            return Span(f" {title} ", "background", bold=True, bg="accent", click=click)
        return Span(f" {title} ", "dim", click=click)
