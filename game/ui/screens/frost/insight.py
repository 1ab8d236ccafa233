"""Asks which ability to learn from an insight."""

from game.frost.actions.learn import Learn
from game.frost.view import AbilityQuestion
from game.ui.canvas import Canvas
from game.ui.screens.common.cards import Card, CardList
from game.ui.screens.frost.city.panes import CityPanes
from game.ui.screens.frost.question_screen import FrostQuestionScreen


class InsightScreen(FrostQuestionScreen):
    overlay = True

    def __init__(self, city_panes: CityPanes, question: AbilityQuestion) -> None:
        super().__init__(city_panes)
        self.question, self.cards = question, CardList(self.app, None)

    def draw(self, canvas: Canvas) -> None:
        tr, cards = self.app.tr, []
        for ability in self.question.abilities:
            name, *lines = self.session.words.card(self.session.content.abilities[ability])
            advice = self.session.advice_line(command := Learn(ability))
            cards.append(Card(name, self.answer_callback(command), advice, lines, advised=bool(advice)))
        text = [tr("The winter has taught you something. Choose one ability, to keep.")]
        self.draw_cards(canvas, tr("An insight"), text, cards, self.confirm_button())
