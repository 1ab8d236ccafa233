"""Reports at dawn how the night went, and what the day looks like."""

from collections.abc import Iterator, Sequence

from game.engine.commands import Event
from game.frost import events as ev
from game.frost.actions.reroll import DiceRerolled
from game.ui.canvas import Canvas
from game.ui.screens.common.notice import ReportScreen
from game.ui.screens.common.report import Section
from game.ui.screens.frost.city.cold_panel import cold_and_warmth, cold_risk
from game.ui.screens.frost.city.forecast import deep_snow_lines, despair_lines, firewood_lines, weather_lines
from game.ui.screens.frost.city.journeys import journey_lines
from game.ui.screens.frost.city.top_bar import deadline
from game.ui.screens.frost.explained_numbers import ally_problems, reserves_line
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span, Words, joined, styled

_UNREPORTED = (
    ev.NightFell,
    ev.TurnBegan,
    ev.DiceRolled,
    DiceRerolled,
    ev.DiceSettled,
    ev.SceneBegan,
    ev.SceneEnded,
)


class DawnReport(ReportScreen):
    def __init__(self, session: FrostSession, since_dusk: Sequence[Event]) -> None:
        self.session = session
        self.events = [event for event in since_dusk if not isinstance(event, _UNREPORTED)]
        super().__init__(session, session.tuning.seconds.settling)

    def draw(self, canvas: Canvas) -> None:
        tr, session, view = self.app.tr, self.session, self.session.view
        night = [
            Section(tr("The night"), [line for event in self.events for line in session.words.event(event)])
        ]
        morning = [
            Section(tr("This morning"), list(self._party_status())),
            Section(deadline(session, session.view.days_left), journey_lines(session)),
            Section(tr("The weather"), list(self._weather())),
        ]
        picture = session.report_picture(self._kind_of_night(), [it.id for it in (view.you, *view.allies)])
        self.draw_report(canvas, tr("Dawn, day {day}", day=view.day), picture, (night, morning))

    def _kind_of_night(self) -> str:
        """Returns an id under `art.report`."""
        if any(isinstance(event, ev.AllyLost) and event.fate == "died" for event in self.events):
            return "winter_grave_dawn"
        warm = any(isinstance(event, ev.Slept) and event.warm for event in self.events)
        return "warm_dawn" if warm else "cold_dawn"

    def _party_status(self) -> Iterator[Words]:
        session, view = self.session, self.session.view
        for person in (view.you, *view.allies):
            notes = (
                list(ally_problems(session, person).values())
                if person.ally
                else [styled(session.words.status(it), "warn") for it in view.statuses]
                + [styled(session.words.injury(it), "bad") for it in view.injuries]
            )
            yield joined("  ", [reserves_line(session, person), session.words.person(person.id), *notes])
        days = view.food_days
        figure = Span(days, "bad" if days <= session.tuning.advises.food_days else "good")
        yield self.app.say("The Food would last {days} {days:night|nights}.", days=figure)

    def _weather(self) -> Iterator[Words]:
        session, tonight = self.session, self.session.view.tonight
        for day in session.view.forecast:
            yield from weather_lines(session, day)
        yield from deep_snow_lines(session)
        yield from firewood_lines(session)
        figures = joined("  ", [cold_and_warmth(session, tonight), cold_risk(session, tonight)])
        yield ""
        yield self.app.say("Tonight here, as things are: {figures}", figures=figures)
        yield from despair_lines(session)
