"""Someone has joined by daylight, which is too much to leave to the log."""

from game.sunset.events import Joined
from game.ui.canvas import Canvas
from game.ui.events import Input
from game.ui.screen import Screen
from game.ui.screens.common.report import Report, Section, dismisses
from game.ui.screens.sunset.play import Play
from game.ui.spans import Span, Words
from game.ui.widgets.buttons import button


class Arrival(Screen):
    overlay = True
    key_groups = ("report",)

    def __init__(self, play: Play, event: Joined) -> None:
        super().__init__(play.app)
        self.play, self.event, self.report = play, event, Report()

    def draw(self, canvas: Canvas) -> None:
        app, play, who = self.app, self.play, self.event.who
        levels = play.view.survivors[who].levels if who in play.view.survivors else {}
        skills: list[Words] = [
            [play.words.skill(it), " ", Span(level, "bright")] for it, level in levels.items()
        ]
        canvas.hotspot(click=app.pop)
        self.report.draw(
            canvas,
            app.tr("One more of you"),
            play.portrait(who),
            (
                [Section(app.tr("What happened"), play.words.event(self.event))],
                [Section(app.tr("Skills"), skills)],
            ),
            [button(app, "report.go_on"), button(app, "inspect")],
        )

    def handle(self, event: Input) -> None:
        if dismisses(event):
            self.app.pop()
        else:
            self.report.handle(event)
