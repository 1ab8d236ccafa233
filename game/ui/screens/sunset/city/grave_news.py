"""This popup holds the game for an infection, for its cure, and for a horde that turns or meets a squad."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from game.engine.commands import Event
from game.sunset import events as ev
from game.sunset.actions.search import MishapStruck
from game.sunset.components import Cause
from game.sunset.systems.infection_help import MedicineLocated, MedicLocated
from game.ui.canvas import Canvas
from game.ui.narration.sunset.stats import level_for
from game.ui.screens.common.notice import ReportScreen
from game.ui.screens.common.report import Section
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, styled

_INPUT_DELAY = 0.4
"""A press within so many seconds was meant to skip the playback."""
_MOST_PICTURED = 4


class GraveNews(ReportScreen):
    def __init__(self, session: SunsetSession, events: Sequence[Event], *, beaten: bool) -> None:
        """If the group was `beaten`, the defeat's own report tells of the bites."""
        super().__init__(session, _INPUT_DELAY)
        self.session, tr = session, session.app.tr
        day = list(takewhile(lambda it: not isinstance(it, ev.NightFell), events))  # Dawn tells the rest.
        harms = [] if beaten else [it for it in day if _is_grave_harm(session, it)]
        self.patients = [it.patient for it in day if isinstance(it, MedicLocated | MedicineLocated)]
        self.patients += [it.who for it in harms if isinstance(it, ev.InfectionChanged | ev.HealthChanged)]
        self.harm = [
            Section(tr("What happened"), list(_harm_lines(session, day, harms))),
            Section(tr("The cure"), list(cure_lines(session, day, harms))),
        ]
        self.horde = Section(tr("The horde"), list(_horde_lines(session, day)))

    @property
    def has_news(self) -> bool:
        return any(section.lines for section in (*self.harm, self.horde))

    def draw(self, canvas: Canvas) -> None:
        session, tr = self.session, self.app.tr
        people = [who for who in session.view.survivors if who in self.patients or self.horde.lines]
        picture = session.report_picture(
            "driven_off" if self.horde.lines else "bad_news", people[:_MOST_PICTURED]
        )
        title = tr("Bad news") if self.harm[0].lines or self.horde.lines else tr("There is hope")
        self.draw_report(canvas, title, picture, ([], [*self.harm, self.horde]))


def _is_new_infection(event: Event) -> bool:
    return isinstance(event, ev.InfectionChanged) and event.change == event.infection > 0


def _is_grave_harm(session: SunsetSession, event: Event) -> bool:
    if isinstance(event, ev.HealthChanged):
        return event.cause is Cause.MISHAP and 0 < event.health <= session.rules.health.dying
    return _is_new_infection(event)


def _harm_lines(session: SunsetSession, day: Sequence[Event], harms: Sequence[Event]) -> Iterator[Line]:
    for cause, event in pairwise([None, *day]):
        if event is not None and event in harms:
            if isinstance(cause, MishapStruck | ev.Triggered):
                yield from session.words.event(cause)
            yield from session.words.event(event)


def cure_lines(session: SunsetSession, events: Sequence[Event], harms: Sequence[Event]) -> Iterator[Line]:
    """Yields who can cure those whom the `harms` have infected, and where the `events` have marked help."""
    say, words, living = session.app.say, session.words, session.view.survivors
    infected = {it.who for it in harms if isinstance(it, ev.InfectionChanged) and _is_new_infection(it)}
    for patient in (each for each in living.values() if each.id in infected and each.turns_to_live):
        others = (each for each in living.values() if each.able and each.id != patient.id)
        medics = [each.id for each in others if each.stats.get("treats_infection", 0) > 0]
        yield say(
            "{who} has {turns} {turns:turn|turns}. The cure is an operation, by {medics}."
            if medics
            else "{who} has {turns} {turns:turn|turns}. Only a Medic {level} can cure it.",
            who=words.person(patient.id),
            turns=Span(patient.turns_to_live, "infection"),
            medics=words.people(medics) if medics else "",
            level=level_for(session.content, "treats_infection"),
        )
    for event in events:
        if isinstance(event, MedicLocated | MedicineLocated):
            yield from words.event(event)


def _horde_lines(session: SunsetSession, day: Sequence[Event]) -> Iterator[Line]:
    words = session.words
    for event in day:
        if isinstance(event, ev.HordeTurned):
            yield from words.event(event)
        elif isinstance(event, ev.HordeMarched) and (squad := session.view.squads().get(event.lot)):
            stays = any(it.horde and it.source == event.lot for it in session.view.attacks)
            line = session.app.say(
                "{place}: the horde is there now, with {names}."
                if stays
                else "{place}: the horde has marched past {names}.",
                place=words.place(event.lot),
                names=words.people([each.id for each in squad]),
            )
            yield styled(line, "bad" if stays else "warn")
