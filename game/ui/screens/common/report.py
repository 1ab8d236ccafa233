"""What has happened, set out on one page."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Pixels
from game.ui.canvas import Canvas
from game.ui.screens.common.cards import print_rows
from game.ui.spans import Line, Span, Words, length, spans, styled, wrap
from game.ui.widgets.buttons import button_rows
from game.ui.widgets.panel import popup
from game.ui.widgets.scroll import Scroll

WIDTH = 120
NARROWEST_COLUMN = 48
GUTTER = 3


@dataclass(frozen=True)
class Section:
    title: Words
    lines: Sequence[Words]
    """With none, the section is left out."""

    def rows(self, width: int) -> list[Line]:
        heading = [*styled(self.title, "accent"), Span(" " + "─" * (width - length(self.title) - 1), "line")]
        return [heading, *(row for line in self.lines for row in wrap(spans(line), width, 2))]


def section_rows(sections: Sequence[Section], width: int) -> list[Line]:
    return [row for section in sections if section.lines for row in ([], *section.rows(width))][1:]


@dataclass(frozen=True)
class GameOverBanner:
    """The news that ends the game. It lies across the whole report, and does not scroll."""

    title: str
    """It is shown as it is given, so the caller puts it in capitals."""
    text: str
    won: bool

    def rows(self, width: int) -> list[Line]:
        title = Span(self.title, "background", bold=True)
        return [*wrap(title, width), *wrap(Span(self.text, "background"), width)]

    def draw(self, canvas: Canvas) -> None:
        rows = self.rows(canvas.width)
        band = canvas.take(len(rows))
        band.fill("good" if self.won else "bad")
        for row in rows:
            band.write(row, align="centre")


class Report(Scroll):
    def draw(
        self,
        canvas: Canvas,
        title: str,
        picture: Pixels,
        columns: tuple[Sequence[Section], Sequence[Section]],
        buttons: Sequence[Line],
        verdict: GameOverBanner | None = None,
    ) -> None:
        """The picture heads the first column if there is room. A narrow window stacks the columns."""
        width = min(WIDTH, canvas.width - 4)
        keys = button_rows(buttons, width)
        band = len(verdict.rows(width)) + 1 if verdict else 0
        most = canvas.height - band - len(keys) - 3
        side_by_side = width >= 2 * NARROWEST_COLUMN + GUTTER + 2
        each = (width - GUTTER - 2) // 2 if side_by_side else width - 2
        groups = columns if side_by_side else ([*columns[0], *columns[1]],)
        rows = [section_rows(group, each) for group in groups]
        tall = len(picture) // CELL_HEIGHT + 1
        if illustrated := len(rows[0]) + tall <= most:
            rows[0] = [[] for _ in range(tall)] + rows[0]
        total = max(map(len, rows))
        head, rest = popup(canvas, title, width, band + min(most, total) + len(keys) + 1).split_y(band)
        body, foot = rest.split_y(-len(keys) - 1)
        if verdict:
            verdict.draw(head)
        room, shown = self.place(body, total)
        for index, column in enumerate(rows):
            print_rows(room.region(index * (each + GUTTER), -shown.start, each, total), 0, column)
        if illustrated:
            room.picture(max(0, each - picture.shape[1] // CELL_WIDTH) // 2, -shown.start, picture)
        foot.row = 1
        for row in keys:
            foot.write(row, align="centre")
