"""What every question that must be answered has in common."""

from game.sunset.view import Question
from game.ui.screen import Screen
from game.ui.screens.common.question import BaseQuestionScreen
from game.ui.screens.sunset.glance import Glance
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.sheet import SheetScreen


class Asking(BaseQuestionScreen):
    play: Play

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        assert play.view.question
        self.question: Question = play.view.question

    def subject(self) -> int:
        """Whose sheet opens first."""
        return next(iter((*self.question.who, *self.question.cast.values(), *self.play.view.survivors)))

    def map_screen(self) -> Screen:
        return Glance(self.play, self.play.view.survivors[self.subject()].lot)

    def sheet_screen(self) -> Screen:
        return SheetScreen(self.play, self.subject())

    def show_sheet(self, who: int) -> None:
        self.app.push(SheetScreen(self.play, who))
