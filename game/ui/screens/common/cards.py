"""This is a list to choose from, whose entries have several lines and perhaps a picture."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from game.ui.app import App
from game.ui.art import Pixels
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.portraits import padded_to_picture, size_in_cells
from game.ui.spans import Click, Line, Span, Words, length, recoloured, spans, styled, wrap
from game.ui.widgets.scroll import Scroll

MARGIN = 3  # These columns hold the selection's bar and the card's number.
RUN_GAP = 0.6  # Presses that are fewer seconds apart than this make a run.


class Card(Struct, frozen=True):
    title: Words
    choose: Click
    note: Words = ""
    """The note stands to the right of the title, or under it if there is no room."""
    lines: Sequence[Words] = ()
    reason: Words | None = None
    """A card that cannot be chosen is dimmed, and shows this reason."""
    picture: Pixels | None = None
    advised: bool = False

    @property
    def indent(self) -> int:
        return MARGIN + (0 if self.picture is None else size_in_cells(self.picture)[0] + 1)

    def rows(self, width: int) -> list[Line]:
        room = width - self.indent - 1
        spare = room - length(self.title) - length(self.note)
        head: list[Words] = [[self.title, " " * spare, self.note]] if spare > 1 else [self.title, self.note]
        body = [line for line in (*head, *self.lines) if length(line)]
        if self.reason is not None:
            body = [*(recoloured(line, "dim") for line in body), styled(self.reason, "warn")]
        return padded_to_picture([row for line in body for row in wrap(spans(line), room, 2)], self.picture)


def cards_height(cards: Sequence[Card], width: int) -> int:
    return sum(len(card.rows(width)) + 1 for card in cards) - 1


def print_rows(canvas: Canvas, x: int, rows: Sequence[Words]) -> None:
    """Prints the rows that are in view, on a canvas that may be partly scrolled away."""
    for y, row in enumerate(rows):
        if 0 <= canvas.rect.y + y - canvas.clip.y < canvas.clip.height:
            canvas.print(x, y, row)


class CardList:
    def __init__(self, app: App, index: int | None = 0) -> None:
        """With no index, the first Enter only selects a card, and a run of presses chooses nothing."""
        self.app = app
        self.index = index
        self.cards: Sequence[Card] = ()
        self._scroll = Scroll()
        self._revealed: int | None = None
        self._guarded = index is None
        self._run_ends = 0.0

    def draw(self, canvas: Canvas, cards: Sequence[Card]) -> None:
        """Draws the cards in the rest of the canvas.

        Short of room, it drops the gaps, and then it scrolls.
        """
        self.cards = cards
        area = canvas.take(canvas.rows_left)
        gap = int(cards_height(cards, area.width) <= area.height)
        fits = cards_height(cards, area.width) - len(cards) < area.height
        blocks = [card.rows(area.width - (0 if fits else 2)) for card in cards]
        tops = [sum(len(block) + gap for block in blocks[:index]) for index in range(len(blocks) + 1)]
        if self.index is not None and self.index != self._revealed and self.index < len(cards):
            self._revealed = self.index
            self._scroll.reveal(tops[self.index + 1] - gap - 1, area.height)
            self._scroll.reveal(tops[self.index], area.height)
        room, shown = self._scroll.place(area, tops[-1] - gap)
        for index, rows in enumerate(blocks):
            self._draw_card(room.region(0, tops[index] - shown.start, room.width, len(rows)), index, rows)

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Press) or not self.cards:
            return False
        count = len(self.cards)
        if event.action in ("up", "down"):
            step = 1 if event.action == "down" else -1
            self.index = (min(0, step) if self.index is None else self.index + step) % count
            self._run_ends = 0.0
        elif event.action == "confirm":
            self._confirm(held=event.repeat)
        elif event.number and event.number <= count:
            if not event.repeat:
                self.choose(event.number - 1)
        else:
            return self._scroll.handle(event)
        return True

    def choose(self, index: int) -> None:
        self.index, card = index, self.cards[index]
        if card.reason is None:
            self.app.sound.play("click")
            card.choose()
        else:
            self.app.refuse(card.reason)

    def _confirm(self, *, held: bool) -> None:
        now, cards = self.app.clock(), self.cards
        in_run = held or (self._guarded and now < self._run_ends)
        self._run_ends = now + RUN_GAP
        if self.index is None:
            self.index = max(range(len(cards)), key=lambda at: (cards[at].reason is None, cards[at].advised))
        elif not in_run:
            self.choose(self.index)

    def _hover(self, index: int) -> None:
        self.index = self._revealed = index  # The list must not move under the pointer.

    def _draw_card(self, canvas: Canvas, index: int, rows: list[Line]) -> None:
        card = self.cards[index]
        tone = "accent" if card.reason is None else "dim"
        canvas.shade("selected" if index == self.index else "bar")
        if index == self.index:
            canvas.region(0, 0, 1, canvas.height).rule("▎", tone)
        canvas.hotspot(click=partial(self.choose, index), hover=partial(self._hover, index))
        if card.picture is not None:
            canvas.picture(MARGIN, 0, card.picture)
        print_rows(canvas, 1, [Span(self.app.key_label(str(index + 1))[:1], tone)] if index < 9 else [])
        print_rows(canvas, card.indent, rows)
