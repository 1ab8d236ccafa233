"""The page on which a scene is played: its picture, its words and its cast, with room beneath."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Pixels
from game.ui.canvas import Canvas
from game.ui.screens.common.portraits import PORTRAIT_SIZE, magnified
from game.ui.spans import Click, Span, Tip, Words, shortened, wrap

NARROWEST_TEXT = 36
WIDEST_PAGE, TALLEST_PAGE = 140, 38


@dataclass(frozen=True)
class CastMember:
    """One of the cast."""

    portrait: Pixels
    lines: Sequence[Words]
    """Beside the portrait, and shortened if need be."""
    tip: Tip | None = None
    click: Click | None = None


@dataclass(frozen=True)
class ScenePage:
    title: str
    text: Words
    picture: Pixels
    cast: Sequence[CastMember] = ()

    def draw(self, canvas: Canvas, rows_beneath: int, gaps: int = 0) -> Canvas:
        """Returns the room beneath. The picture is as large as leaves those rows; `gaps` can be spared."""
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
        """With the gutter beside it."""
        height, width = self.picture.shape[:2]
        return (width // CELL_WIDTH * scale + 2 if scale else 0), height // CELL_HEIGHT * scale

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
        for index, part in enumerate(self.cast):
            place = canvas.region(index * width, 0, width, canvas.height)
            place.picture(0, 0, part.portrait)
            for y, line in enumerate(part.lines):
                place.print(PORTRAIT_SIZE[0] + 1, y, shortened(line, width - PORTRAIT_SIZE[0] - 2))
            place.region(0, 0, *PORTRAIT_SIZE).hotspot(tip=part.tip)
            place.hotspot(click=part.click)


def centred_page(canvas: Canvas) -> Canvas:
    """The middle of a wide window, so that a choice is never far from its odds."""
    return canvas.centred(min(WIDEST_PAGE, canvas.width - 2), min(TALLEST_PAGE, canvas.height))
