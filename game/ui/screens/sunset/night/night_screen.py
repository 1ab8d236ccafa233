"""This screen asks who defends which wall tonight, and with which job."""

from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.sunset.question_screen import SunsetQuestionScreen
from game.ui.widgets.buttons import button, key_bar


class NightScreen(SunsetQuestionScreen):
    key_groups = ("asking", "night")

    def draw(self, canvas: Canvas) -> None:
        app, session = self.app, self.session
        body = key_bar(canvas, self.buttons(button(app, "confirm", app.tr("begin the night"))))
        for odds in session.preview(session.run.offers()[0]).defences:
            body.write([session.words.place(odds.lot), "  ", session.words.people(odds.inside, None)])

    def handle_answer(self, event: Input) -> None:
        match event:
            case Press("confirm", repeat=False):
                self.answer(self.session.run.offers()[0])
