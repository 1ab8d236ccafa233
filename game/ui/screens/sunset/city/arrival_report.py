"""This popup reports someone who joins by day, which would be easy to miss in the log."""

from game.sunset.content.stats import SKILLS
from game.sunset.events import Joined
from game.ui.canvas import Canvas
from game.ui.screens.common.notice import ReportScreen
from game.ui.screens.common.report import Section
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Words


class ArrivalReport(ReportScreen):
    def __init__(self, session: SunsetSession, event: Joined) -> None:
        super().__init__(session)
        self.session, self.event = session, event

    def draw(self, canvas: Canvas) -> None:
        app, session, who = self.app, self.session, self.event.who
        newcomer = session.view.survivors.get(who)
        skills: list[Words] = [
            [session.words.skill(it), " ", Vitals(session, newcomer).level(it)] for it in SKILLS if newcomer
        ]
        self.draw_report(
            canvas,
            app.tr("One more of you"),
            session.portrait(who),
            (
                [Section(app.tr("What happened"), session.words.event(self.event))],
                [Section(app.tr("Skills"), skills)],
            ),
        )
