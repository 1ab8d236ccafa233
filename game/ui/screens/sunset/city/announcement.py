"""These popups announce the goal, and the nights on which a campaign turns."""

from game.city.clock import Phase
from game.sunset.events import TurnBegan
from game.sunset.view import View
from game.ui.canvas import Canvas
from game.ui.screens.common.notice import ReportScreen
from game.ui.screens.common.report import Section
from game.ui.screens.sunset.session import CommandResult, SunsetSession
from game.ui.screens.sunset.siege import about_siege, siege_status
from game.ui.spans import Line, Words

_MOST_PICTURED = 4


class Announcement(ReportScreen):
    def __init__(self, session: SunsetSession, title: str, lines: list[Words]) -> None:
        super().__init__(session)
        self.session, self.title, self.lines = session, title, lines

    def draw(self, canvas: Canvas) -> None:
        session = self.session
        picture = session.report_picture("great_night", list(session.view.survivors)[:_MOST_PICTURED])
        section = Section(self.app.tr("What comes now"), self.lines)
        self.draw_report(canvas, self.title, picture, ([], [section]))


def announcement_of(session: SunsetSession, result: CommandResult) -> Announcement | None:
    """Returns the announcement that a command has made due, if there is one."""
    view, tr = session.view, session.app.tr
    if session.run.outcome:
        return None
    if TurnBegan(view.day, Phase.EVENING) in result.events:
        winning: list[Words] = [goal_status(session)] if view.roused else []
        if view.day + 1 >= view.army_day:
            last = tr("Everyone stands in one building tonight. At dawn the army rescues whoever is alive.")
            return Announcement(session, tr("The last night"), [last, *winning])
        if view.roused:
            again = tr("The dead come from all over it. If too few buildings stand, you may try again.")
            return Announcement(session, tr("The city is roused"), [*winning, again])
        if view.day == session.rules.night.siege_from:
            return Announcement(
                session, tr("The siege begins"), [siege_status(session), *about_siege(session)]
            )
    if goal_reached(session, view) and not goal_reached(session, result.before):
        advice = tr("Get ready: strengthen the barricades, and take a building or two to spare.")
        return Announcement(session, tr("The goal is reached"), [goal_status(session), advice])
    return None


def goal_reached(session: SunsetSession, view: View) -> bool:
    return session.rules.goal.by_holding and len(view.held) >= view.goal


def goal_status(session: SunsetSession) -> Line:
    """Says what is left to do, for a group that holds enough buildings or has roused the city."""
    say, view = session.app.say, session.view
    if view.roused:
        return say(
            "Tonight decides it: hold {goal} {goal:building|buildings} at dawn to win.", goal=view.goal
        )
    return say(
        "You hold {held} of {goal}. The next evening rouses the city: last that night to win.",
        held=len(view.held),
        goal=view.goal,
    )
