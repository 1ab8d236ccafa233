"""Someone has joined by daylight, which is too much to leave to the log."""

from game.sunset.content.stats import SKILLS
from game.sunset.events import Joined
from game.ui.canvas import Canvas
from game.ui.screens.common.notice import Notice
from game.ui.screens.common.report import Report, Section
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Words


class Arrival(Notice):
    overlay = True

    def __init__(self, play: Play, event: Joined) -> None:
        self.report = Report()
        super().__init__(play, self.report)
        self.play, self.event = play, event

    def draw(self, canvas: Canvas) -> None:
        app, play, who = self.app, self.play, self.event.who
        newcomer = play.view.survivors.get(who)
        skills: list[Words] = [
            [play.words.skill(it), " ", Vitals(play, newcomer).level(it)] for it in SKILLS if newcomer
        ]
        canvas.hotspot(click=self.dismiss, hover=list)
        self.report.draw(
            canvas,
            app.tr("One more of you"),
            play.portrait(who),
            (
                [Section(app.tr("What happened"), play.words.event(self.event))],
                [Section(app.tr("Skills"), skills)],
            ),
            self.buttons(),
        )
