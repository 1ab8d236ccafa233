"""This is the base of the screens that ask one of After Sunset's questions."""

from game.sunset.view import Question
from game.ui.app import Screen
from game.ui.screens.common.question import BaseQuestionScreen
from game.ui.screens.sunset.map_screen import MapScreen
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.sheet import SheetScreen


class SunsetQuestionScreen(BaseQuestionScreen):
    session: SunsetSession

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session)
        assert session.view.question
        self.question: Question = session.view.question

    def subject(self) -> int:
        """Returns the survivor whose sheet opens first."""
        return next(iter((*self.question.who, *self.question.cast.values(), *self.session.view.survivors)))

    def map_screen(self) -> Screen:
        return MapScreen(self.session, self.session.view.survivors[self.subject()].lot)

    def sheet_screen(self) -> Screen:
        return SheetScreen(self.session, self.subject())
