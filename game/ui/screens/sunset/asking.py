"""What every question that must be answered has in common."""

from collections.abc import Sequence

from game.sunset.view import Question
from game.ui.canvas import Canvas
from game.ui.screen import Screen
from game.ui.screens.common.asking import Unanswered
from game.ui.screens.common.cards import Card, Cards, height_of
from game.ui.screens.sunset.glance import Glance
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.sheet import SheetScreen
from game.ui.spans import Line, Words, wrap
from game.ui.widgets.buttons import button_rows
from game.ui.widgets.panel import popup

WIDTH = 76


class Asking(Unanswered):
    play: Play

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        assert play.view.question
        self.question: Question = play.view.question

    def subject(self) -> int:
        """Whose sheet opens first."""
        return next(iter((*self.question.who, *self.question.cast.values(), *self.play.view.survivors)))

    def glance(self) -> Screen:
        return Glance(self.play, self.play.view.survivors[self.subject()].lot)

    def sheet(self) -> Screen:
        return SheetScreen(self.play, self.subject())

    def show_sheet(self, who: int) -> None:
        self.app.push(SheetScreen(self.play, who))


class AskingAboutPeople(Asking):
    """A popup with a card for each of them."""

    overlay = True
    cards: Cards

    def draw_cards(
        self, canvas: Canvas, title: str, text: Sequence[Words], cards: Sequence[Card], *own: Line
    ) -> None:
        width = min(WIDTH, canvas.width - 4)
        keys = button_rows(self.buttons(*own), width)
        lines = [line for words in (*text, "") for line in wrap(words, width)]
        height = len(lines) + height_of(cards, width) + len(keys) + 1
        body, foot = popup(canvas, title, width, height).split_y(-len(keys) - 1)
        for line in lines:
            body.write(line)
        self.cards.draw(body, cards)
        for row in ([], *keys):
            foot.write(row, align="centre")
