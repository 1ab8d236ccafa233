"""This draws a scene's picture, text and cast, with its choices or its outcome beneath them."""

from collections.abc import Sequence

from msgspec import Struct

from game.ui.art import Pixels
from game.ui.canvas import Canvas
from game.ui.screens.common.cards import Card, CardList, cards_height
from game.ui.screens.common.portraits import PORTRAIT_SIZE, magnified, size_in_cells
from game.ui.spans import Click, Span, Tip, Words, shortened, wrap
from game.ui.widgets.scroll import ScrollingText

NARROWEST_TEXT = 36
INDENT = 2
WIDEST_PAGE, TALLEST_PAGE = 140, 38


class CastMember(Struct, frozen=True):
    portrait: Pixels
    lines: Sequence[Words]
    """These stand beside the portrait, and are shortened to fit."""
    tip: Tip | None = None
    click: Click | None = None


class ScenePage(Struct, frozen=True):
    title: str
    text: Words
    picture: Pixels
    cast: Sequence[CastMember] = ()

    def draw_with_choices(
        self, canvas: Canvas, card_list: CardList, cards: Sequence[Card], notes: Sequence[Words] = ()
    ) -> None:
        """The `notes` stand between the scene and its choices."""
        rows = [row for note in notes for row in wrap(note, canvas.width, INDENT)]
        rows_without_gaps = len(rows) + cards_height(cards, canvas.width) - len(cards) + 1
        beneath = self.draw(canvas, rows_without_gaps, len(cards) + bool(rows))
        for row in rows:
            beneath.write(row)
        beneath.row += bool(rows) and beneath.height > rows_without_gaps
        card_list.draw(beneath, cards)

    def draw_with_outcome(self, canvas: Canvas, text: ScrollingText, lines: Sequence[Words]) -> None:
        rows = sum(len(wrap(line, canvas.width - INDENT)) for line in lines)
        text.draw(self.draw(canvas, rows), lines, INDENT)

    def draw(self, canvas: Canvas, rows_beneath: int, gaps: int = 0) -> Canvas:
        """Draws the scene, and returns the room beneath it.

        The picture is the largest that leaves `rows_beneath`. The top margin is kept only if `gaps` more rows
        fit too.
        """
        scale = next((scale for scale in (2, 1) if self._fits(canvas, scale, rows_beneath)), 0)
        art_width, art_height = self._art_size(scale)
        height = max(art_height, self._text_rows(canvas.width - art_width, scale))
        margin = int(canvas.height > height + 1 + rows_beneath + gaps)
        top, beneath = canvas.split_y(margin)[1].split_y(height + 1)
        art, side = top.split_y(height)[0].split_x(art_width)
        if scale:
            art.picture(0, 0, magnified(self.picture, scale))
        side.write(Span(self.title, "accent", bold=True))
        side.row += scale > 1
        side.write(self.text)
        if scale and self.cast:
            self._draw_cast(side.split_y(-PORTRAIT_SIZE[1])[1])
        return beneath

    def _art_size(self, scale: int) -> tuple[int, int]:
        """Returns the picture's size in cells, including the gutter beside it."""
        columns, rows = size_in_cells(self.picture)
        return (columns * scale + 2 if scale else 0), rows * scale

    def _text_rows(self, width: int, scale: int) -> int:
        cast = PORTRAIT_SIZE[1] + 1 if scale and self.cast else 0
        return len(wrap(self.title, width)) + (scale > 1) + len(wrap(self.text, width)) + cast

    def _fits(self, canvas: Canvas, scale: int, rows_beneath: int) -> bool:
        art_width, art_height = self._art_size(scale)
        width = canvas.width - art_width
        if width < NARROWEST_TEXT:
            return False
        return max(art_height, self._text_rows(width, scale)) + 1 + rows_beneath <= canvas.height

    def _draw_cast(self, canvas: Canvas) -> None:
        width = min(30, canvas.width // len(self.cast))
        for index, member in enumerate(self.cast):
            place = canvas.region(index * width, 0, width, canvas.height)
            place.picture(0, 0, member.portrait)
            for y, line in enumerate(member.lines):
                place.print(PORTRAIT_SIZE[0] + 1, y, shortened(line, width - PORTRAIT_SIZE[0] - 2))
            place.region(0, 0, *PORTRAIT_SIZE).hotspot(tip=member.tip)
            place.hotspot(click=member.click)


def centred_page(canvas: Canvas) -> Canvas:
    """Returns the middle of a wide window, so that a choice is never far from its odds."""
    return canvas.centred_page(min(WIDEST_PAGE, canvas.width - 2), min(TALLEST_PAGE, canvas.height))
