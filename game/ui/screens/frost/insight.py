"""Choosing an ability that has been earned."""

from game.frost.actions.learn import Learn
from game.frost.view import AbilityQuestion
from game.ui.canvas import Canvas
from game.ui.events import Input
from game.ui.screens.common.cards import Card, CardList
from game.ui.screens.frost.asking import Asking
from game.ui.screens.frost.city.board import Board
from game.ui.widgets.buttons import button


class InsightScreen(Asking):
    overlay = True

    def __init__(self, board: Board, question: AbilityQuestion) -> None:
        super().__init__(board)
        self.question, self.cards = question, CardList(self.app, None)

    def draw(self, canvas: Canvas) -> None:
        tr, cards = self.app.tr, []
        for ability in self.question.abilities:
            name, *lines = self.play.words.card(self.play.content.abilities[ability])
            cards.append(Card(name, self.answer_callback(Learn(ability)), lines=lines))
        text = [tr("The winter has taught you something. Choose one ability, to keep.")]
        self.draw_cards(canvas, tr("An insight"), text, cards, button(self.app, "confirm"))

    def handle_answer(self, event: Input) -> None:
        self.cards.handle(event)
