"""This popup reports a defeat or a death by day, which would be easy to miss in the log."""

from collections.abc import Sequence

from game.engine.commands import Event
from game.sunset.actions.operate import OperationEnded
from game.sunset.events import (
    Ambushed,
    Carried,
    Departed,
    FellBehind,
    Fought,
    LeaderNamed,
    Moved,
    NervesFailed,
)
from game.sunset.rules.bonds import Bereaved
from game.ui.art import Pixels
from game.ui.canvas import Canvas
from game.ui.screens.common.notice import ReportScreen
from game.ui.screens.common.report import Section
from game.ui.screens.sunset.city.grave_news import cure_lines
from game.ui.screens.sunset.night.dawn_picture import deaths
from game.ui.screens.sunset.night.losses import is_loss, loss_lines
from game.ui.screens.sunset.session import SunsetSession


def is_defeat_or_departure(event: Event) -> bool:
    return isinstance(event, Departed) or (isinstance(event, Fought) and not event.won)


def _is_told(event: Event) -> bool:
    """Returns whether the event is part of the story. The dice and all else are left to the log."""
    if isinstance(event, Moved):
        return event.how == "flee"
    if isinstance(event, Fought):
        return not event.won
    return isinstance(event, Ambushed | Carried | Bereaved | NervesFailed | OperationEnded | LeaderNamed)


def _from_the_defeat(events: Sequence[Event]) -> Sequence[Event]:
    """Drops the events before a lost fight, since standing orders may have done much before it."""
    events = [event for event in events if not isinstance(event, FellBehind)]
    at, first = next((at, event) for at, event in enumerate(events) if is_defeat_or_departure(event))
    if not isinstance(first, Fought):
        return events
    return events[at - (at > 0 and isinstance(events[at - 1], Ambushed)) :]


class DefeatReport(ReportScreen):
    def __init__(self, session: SunsetSession, events: Sequence[Event]) -> None:
        super().__init__(session)
        self.session, self.events = session, _from_the_defeat(events)

    def draw(self, canvas: Canvas) -> None:
        app, session = self.app, self.session
        lost = any(isinstance(event, Departed) for event in self.events)
        story = [line for event in self.events if _is_told(event) for line in session.words.event(event)[:1]]
        costs = list(loss_lines(session, [event for event in self.events if is_loss(event)]))
        cure = Section(app.tr("The cure"), list(cure_lines(session, (), self.events)))
        self.draw_report(
            canvas,
            app.tr("Gone") if lost else app.tr("Driven off"),
            self._picture(),
            ([Section(app.tr("What happened"), story)], [Section(app.tr("What it cost"), costs), cure]),
        )

    def _picture(self) -> Pixels:
        """Shows those who fought and are left, or else those who are where it happened."""
        session, living = self.session, self.session.view.survivors
        fights = [event for event in self.events if isinstance(event, Fought)]
        fates = [event.fate for event in self.events if isinstance(event, Departed)]
        fighters = {each.who for fight in fights for each in fight.line}
        lots = {fate.lot for fate in fates}
        people = [who for who, each in living.items() if who in fighters or each.lot in lots]
        if fates:
            kind = "departure" if all(fate.kind == "left" for fate in fates) else "death"
        else:
            human = any(session.content.enemies[each].living for each in fights[0].enemies)
            kind = "driven_off_by_raiders" if human else "driven_off"
        return session.report_picture(kind, people, deaths(self.events))
