"""The pieces from which a campaign builds the pages of its ending."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.content.text import Catalogue
from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Pixels
from game.ui.canvas import Canvas
from game.ui.screens.common.portraits import PORTRAIT_SIZE, magnified
from game.ui.screens.common.text_blocks import BlockRow, TextBlock, arrange_in_rows
from game.ui.spans import Line, Span, Tip, Words, spans, wrap
from game.ui.widgets.buttons import button_rows
from game.ui.widgets.chart import Series

PERSON_WIDTH = 56
PROSE_WIDTH = 100


class Portrait(NamedTuple):
    portrait: Pixels
    about: Tip


class DaysPage(NamedTuple):
    """Two charts, and beside them what happened."""

    title: str
    upper: Sequence[Series]
    lower: Sequence[Series]
    told: Iterable[tuple[int, list[Line]]]


class OutcomePage(NamedTuple):
    """The first page."""

    picture: Pixels
    headline: str
    won: bool
    paragraphs: Sequence[Words]
    figures: Sequence[tuple[str, str]]
    faces: Sequence[Portrait]

    def draw(self, canvas: Canvas, tr: Catalogue) -> None:
        """The picture is as large as the words leave room for."""
        lines = self._lines(tr, canvas.width - 4)
        beneath = len(lines) + PORTRAIT_SIZE[1] + 2
        rows, columns = len(self.picture) // CELL_HEIGHT, self.picture.shape[1] // CELL_WIDTH
        scale = max(0, min(max(1, canvas.width // columns), (canvas.height - beneath) // rows))
        page = canvas.centred(canvas.width, rows * scale + beneath)
        if scale:
            frame = page.take(rows * scale).centred(columns * scale, rows * scale)
            frame.picture(0, 0, magnified(self.picture, scale))
        page.write()
        for line in lines:
            page.write(line, align="centre")
        page.write()
        self._draw_faces(page.take(PORTRAIT_SIZE[1]))

    def _lines(self, tr: Catalogue, width: int) -> list[Line]:
        spaced = " ".join(tr.upper(self.headline))
        headline = Span(
            spaced if len(spaced) <= width else self.headline, "accent" if self.won else "bad", bold=True
        )
        figures = [spans([Span(label, "dim"), " ", Span(value, "bright")]) for label, value in self.figures]
        return [
            *wrap(headline, width),
            *(row for each in self.paragraphs for row in wrap(each, min(width, PROSE_WIDTH))),
            [],
            *button_rows(figures, width),
        ]

    def _draw_faces(self, canvas: Canvas) -> None:
        step = PORTRAIT_SIZE[0] + 1
        faces = self.faces[: canvas.width // step]
        row = canvas.centred(len(faces) * step - 1, canvas.height)
        for index, face in enumerate(faces):
            place = row.region(index * step, 0, *PORTRAIT_SIZE)
            place.picture(0, 0, face.portrait)
            place.hotspot(tip=face.about)


def portrait_blocks(faces: Sequence[Portrait], page: Canvas) -> list[BlockRow]:
    """Large ones, if they all fit."""
    across = max(1, page.width // PERSON_WIDTH)
    large = across > 1 and -(-len(faces) // across) * (2 * PORTRAIT_SIZE[1] + 1) <= page.height + 1
    return arrange_in_rows(
        [TextBlock(face.about(), magnified(face.portrait, 1 + large)) for face in faces], across
    )


def day_blocks(tr: Catalogue, days: Iterable[tuple[int, list[Line]]], width: int) -> list[BlockRow]:
    """What happened, with each day's number in the margin."""
    dated = [(tr("Day {day}", day=day), told) for day, told in days]
    margin = max((len(date) for date, _ in dated), default=0) + 2
    lines: list[Words] = []
    for date, told in dated:
        rows = [row for line in told for row in wrap(line, width - margin - 5)]
        lines += [[Span(("" if y else date).ljust(margin), "accent"), row] for y, row in enumerate(rows)]
    return [[TextBlock(lines or [Span(tr("Nothing was won, and nothing lost."), "dim")])]]
