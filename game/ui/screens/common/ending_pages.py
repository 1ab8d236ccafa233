"""A campaign builds the pages of its ending screen from these parts."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from game.content.text import Catalogue
from game.ui.art import Pixels
from game.ui.canvas import Canvas
from game.ui.screens.common.chronicle import BaseRunSummary
from game.ui.screens.common.portraits import PORTRAIT_SIZE, magnified, size_in_cells
from game.ui.screens.common.text_blocks import BlockRow, TextBlock, arrange_in_rows
from game.ui.spans import Line, Span, Tip, Words, spans, wrap
from game.ui.widgets.buttons import button_rows
from game.ui.widgets.chart import Series

PERSON_WIDTH = 56
PROSE_WIDTH = 100


class Portrait(Struct, frozen=True):
    picture: Pixels
    about: Tip


class DaysPage(Struct, frozen=True):
    """This page has two charts, and beside them the events of each day."""

    title: str
    upper: Sequence[Series]
    lower: Sequence[Series]
    events: Iterable[tuple[int, list[Line]]]


class OutcomePage(Struct, frozen=True):
    """This is the first page, which says how the run ended."""

    picture: Pixels
    summary: BaseRunSummary[Any]
    portraits: Sequence[Portrait]
    score: int
    news: Line
    """This names what the run has opened or achieved."""

    def draw(self, canvas: Canvas, tr: Catalogue) -> None:
        """Draws the page, with the picture as large as the text leaves room for."""
        lines = self._lines(tr, canvas.width - 4)
        beneath = len(lines) + PORTRAIT_SIZE[1] + 2
        columns, rows = size_in_cells(self.picture)
        scale = max(0, min(max(1, canvas.width // columns), (canvas.height - beneath) // rows))
        page = canvas.centred(canvas.width, rows * scale + beneath)
        if scale:
            frame = page.take(rows * scale).centred(columns * scale, rows * scale)
            frame.picture(0, 0, magnified(self.picture, scale))
        page.write()
        for line in lines:
            page.write(line, align="centre")
        page.write()
        self._draw_portraits(page.take(PORTRAIT_SIZE[1]))

    def _lines(self, tr: Catalogue, width: int) -> list[Line]:
        spaced = " ".join(tr.upper(self.summary.headline))
        headline = Span(
            spaced if len(spaced) <= width else self.summary.headline,
            self.summary.tone,
            bold=True,
        )
        statistics = [
            spans([Span(label, "dim"), " ", Span(value, "bright")])
            for label, value in self.summary.figures(self.score)
        ]
        return [
            *wrap(headline, width),
            *(row for each in self.summary.paragraphs() for row in wrap(each, min(width, PROSE_WIDTH))),
            [],
            *button_rows(statistics, width),
            *(wrap(self.news, width) if self.news else ()),
        ]

    def _draw_portraits(self, canvas: Canvas) -> None:
        step = PORTRAIT_SIZE[0] + 1
        places = canvas.width // step
        portraits = self.portraits[: places - (len(self.portraits) > places)]
        others = len(self.portraits) - len(portraits)
        row = canvas.centred((len(portraits) + bool(others)) * step - 1, canvas.height)
        if others:
            row.print(len(portraits) * step + 1, row.height // 2, f"+{others}", "dim")
        for index, portrait in enumerate(portraits):
            place = row.region(index * step, 0, *PORTRAIT_SIZE)
            place.picture(0, 0, portrait.picture)
            place.hotspot(tip=portrait.about)


def portrait_blocks(portraits: Sequence[Portrait], page: Canvas) -> list[BlockRow]:
    """Lays out each person beside their portrait, which is drawn large if all of them fit."""
    across = max(1, page.width // PERSON_WIDTH)
    large = across > 1 and -(-len(portraits) // across) * (2 * PORTRAIT_SIZE[1] + 1) <= page.height + 1
    return arrange_in_rows(
        [TextBlock(portrait.about(), magnified(portrait.picture, 1 + large)) for portrait in portraits],
        across,
    )


def day_blocks(tr: Catalogue, days: Iterable[tuple[int, list[Line]]], width: int) -> list[BlockRow]:
    """Lays out the events of each day, with the day's number in the margin."""
    dated_events = [(tr("Day {day}", day=day), events) for day, events in days]
    margin = max((len(date) for date, _ in dated_events), default=0) + 2
    lines: list[Words] = []
    for date, events in dated_events:
        rows = [row for line in events for row in wrap(line, width - margin - 5)]
        lines += [[Span(("" if y else date).ljust(margin), "accent"), row] for y, row in enumerate(rows)]
    return [[TextBlock(lines or [Span(tr("Nothing was won, and nothing lost."), "dim")])]]
