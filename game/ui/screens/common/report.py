"""This lays out a report, which tells what has happened in titled sections on one page."""

from collections.abc import Sequence

from msgspec import Struct

from game.ui.art import Pixels
from game.ui.canvas import Canvas
from game.ui.screens.common.cards import print_rows
from game.ui.screens.common.portraits import size_in_cells
from game.ui.spans import Line, Span, Words, length, spans, styled, wrap
from game.ui.widgets.buttons import button_rows
from game.ui.widgets.panel import popup
from game.ui.widgets.scroll import Scroll

WIDTH = 120
NARROWEST_COLUMN = 48
GUTTER = 3


class Section(Struct, frozen=True):
    title: Words
    lines: Sequence[Words]
    """A section with no lines is left out."""

    def rows(self, width: int) -> list[Line]:
        heading = [*styled(self.title, "accent"), Span(" " + "─" * (width - length(self.title) - 1), "line")]
        return [heading, *(row for line in self.lines for row in wrap(spans(line), width, 2))]


def section_rows(sections: Sequence[Section], width: int) -> list[Line]:
    return [row for section in sections if section.lines for row in ([], *section.rows(width))][1:]


class GameOverBanner(Struct, frozen=True):
    """This banner says that the game has ended. It spans the whole report, and does not scroll."""

    title: str
    """It is shown as it is given, so the caller puts it in capitals."""
    text: str
    won: bool

    def rows(self, width: int) -> list[Line]:
        title = Span(self.title, "background", bold=True)
        return [*wrap(title, width), *wrap(Span(self.text, "background"), width)]

    def draw(self, canvas: Canvas) -> None:
        rows = self.rows(canvas.width)
        banner = canvas.take(len(rows))
        banner.fill("good" if self.won else "bad")
        for row in rows:
            banner.write(row, align="centre")


class Report(Scroll):
    def draw(
        self,
        canvas: Canvas,
        title: str,
        picture: Pixels,
        columns: tuple[Sequence[Section], Sequence[Section]],
        buttons: Sequence[Line],
        game_over: GameOverBanner | None = None,
    ) -> None:
        """Draws the report, with the picture over the first column if it fits.

        In a narrow window the two columns are stacked.
        """
        width = min(WIDTH, canvas.width - 4)
        keys = button_rows(buttons, width)
        banner_rows = len(game_over.rows(width)) + 1 if game_over else 0
        most = canvas.height - banner_rows - len(keys) - 3
        side_by_side = width >= 2 * NARROWEST_COLUMN + GUTTER + 2
        column_width = (width - GUTTER - 2) // 2 if side_by_side else width - 2
        groups = columns if side_by_side else ([*columns[0], *columns[1]],)
        rows = [section_rows(group, column_width) for group in groups]
        picture_columns, picture_rows = size_in_cells(picture)
        if picture_fits := len(rows[0]) + picture_rows < most:
            rows[0] = [[] for _ in range(picture_rows + 1)] + rows[0]
        total = max(map(len, rows))
        head, rest = popup(canvas, title, width, banner_rows + min(most, total) + len(keys) + 1).split_y(
            banner_rows
        )
        body, foot = rest.split_y(-len(keys) - 1)
        if game_over:
            game_over.draw(head)
        room, shown = self.place(body, total)
        for index, column in enumerate(rows):
            print_rows(
                room.region(index * (column_width + GUTTER), -shown.start, column_width, total), 0, column
            )
        if picture_fits:
            room.picture(max(0, column_width - picture_columns) // 2, -shown.start, picture)
        foot.row = 1
        for row in keys:
            foot.write(row, align="centre")
