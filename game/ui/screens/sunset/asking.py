"""What every question that must be answered has in common."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from game.engine.records import Command
from game.sunset.view import Question
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screen import Screen
from game.ui.screens.common.cards import Card, Cards, height_of
from game.ui.screens.sunset.glance import Glance
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.sheet import SheetScreen
from game.ui.spans import Line, Words, wrap
from game.ui.widgets.buttons import button, button_rows
from game.ui.widgets.panel import popup

WIDTH = 76


class Asking(Screen):
    """It cannot be backed out of, but the player may look around, or pause, before answering."""

    key_groups: tuple[str, ...] = ("asking",)

    def __init__(self, play: Play) -> None:
        super().__init__(play.app)
        assert play.view.question
        self.play = play
        self.question: Question = play.view.question

    @abstractmethod
    def consider(self, event: Input) -> None:
        """Takes the input that is about the question itself."""

    def subject(self) -> int:
        """Whose sheet opens first."""
        return next(iter((*self.question.who, *self.question.cast.values(), *self.play.view.survivors)))

    def handle(self, event: Input) -> None:
        match event:
            case Press("back", repeat=False):
                self.play.pause()
            case Press("help"):
                self.play.help()
            case Press("asking.map", repeat=False):
                self.app.push(Glance(self.play, self.play.view.survivors[self.subject()].lot))
            case Press("asking.people", repeat=False):
                self.show_sheet(self.subject())
            case _:
                self.consider(event)

    def show_sheet(self, who: int) -> None:
        self.app.push(SheetScreen(self.play, who))

    def answer(self, command: Command) -> None:
        """The screen stays until the answer has been given: a deadly one may be thought better of."""
        self.play.give(command, lambda _: self.app.pop())

    def answering(self, command: Command) -> partial[None]:
        return partial(self.answer, command)

    def buttons(self, *own: Line) -> list[Line]:
        shared = [button(self.app, action) for action in ("asking.map", "asking.people", "inspect", "help")]
        return [*own, *shared, button(self.app, "back", self.app.tr("menu"))]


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
