"""The dawn report lists the night's attacks and losses, the morning's news, and what is coming."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.engine.commands import Event
from game.engine.game import LOST
from game.sunset import events
from game.sunset.rules.calls import CallAnswered
from game.ui.canvas import Canvas
from game.ui.narration.sunset.effects import effects
from game.ui.screens.common.notice import ReportScreen
from game.ui.screens.common.report import GameOverBanner, Section
from game.ui.screens.sunset.night.attack_report import attack_lines, horde_lines
from game.ui.screens.sunset.night.dawn_picture import dawn_picture
from game.ui.screens.sunset.night.losses import is_loss, loss_lines
from game.ui.screens.sunset.night.news import fold_triggers, sort_news
from game.ui.screens.sunset.night.outlook import care_lines, food_line, group_lines, lines_ahead
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, joined, styled

_UNREPORTED = (
    events.GameEnded,
    events.DawnCame,
    events.TurnBegan,
    events.Moved,
    events.AttackAnnounced,
    events.SceneBegan,
)


class DawnReport(ReportScreen):
    def __init__(self, session: SunsetSession, since_dusk: Sequence[Event]) -> None:
        super().__init__(session)
        self.session = session
        dawn = next(
            (at for at, it in enumerate(since_dusk) if isinstance(it, events.DawnCame)), len(since_dusk)
        )
        self.night, self.morning = since_dusk[:dawn], since_dusk[dawn:]

    def draw(self, canvas: Canvas) -> None:
        tr = self.app.tr
        daily, rest = fold_triggers(self.session, self.morning)
        costs = list(loss_lines(self.session, [event for event in (*self.night, *rest) if is_loss(event)]))
        news = [event for event in rest if not (isinstance(event, _UNREPORTED) or is_loss(event))]
        told = sort_news(self.session, news)
        accounts = [*told.urgent, *told.other, *daily]
        night = [
            Section(
                tr("The night"),
                [*horde_lines(self.session), *attack_lines(self.session, self.night), *self._new_hordes()]
                or [Span(tr("Nothing came."), "dim")],
            ),
            Section(tr("What it cost"), [*told.scars, *costs]),
            Section(tr("Last evening"), list(self._evening_calls())),
        ]
        morning = [
            Section(
                tr("This morning"),
                [
                    *told.urgent,
                    *group_lines(self.session, self.morning),
                    *told.other,
                    *daily,
                    food_line(self.session),
                    *told.routine,
                ],
            ),
            Section(tr("Who needs care"), list(care_lines(self.session))),
            Section(tr("People"), told.people),
            Section(tr("What is coming"), list(lines_ahead(self.session))),
        ]
        if self.session.run.outcome:  # There is no tomorrow to plan for.
            morning = [Section(tr("This morning"), accounts), Section(tr("People"), told.people)]
        if any(isinstance(event, events.Departed) for event in (*self.night, *self.morning)):
            night.reverse()
        picture = dawn_picture(self.session, (*self.night, *self.morning))
        self.draw_report(
            canvas,
            tr("Dawn, day {day}", day=self.session.view.day),
            picture,
            (night, morning),
            self._verdict(),
        )

    def _evening_calls(self) -> Iterator[Words]:
        """Yields the calls that were answered last evening, since the night hides the log."""
        session = self.session
        recent = takewhile(lambda it: it.turn >= session.view.turn - 1, reversed(session.log))
        for event in (it.event for it in recent if it.turn < session.view.turn):
            if isinstance(event, CallAnswered) and (call := session.content.calls.get(event.call)):
                yield joined(
                    " ", [*session.words.event(event), effects(session.words, call.effects, {}, event.who)]
                )

    def _new_hordes(self) -> Iterator[Words]:
        """Yields where a horde came in, which is the night's news although it is sighted at dawn."""
        new = [it.night for it in self.morning if isinstance(it, events.AttackAnnounced) and it.is_new_horde]
        for attack in self.session.view.attacks:
            if attack.horde and attack.night in new:
                place = self.session.words.place(attack.source)
                yield styled(self.app.say("A horde entered the city: {place}.", place=place), "bad")

    def _verdict(self) -> GameOverBanner | None:
        for event in self.morning:
            if isinstance(event, events.GameEnded):
                ending = self.session.content.endings[event.why]
                tr = self.app.tr
                return GameOverBanner(tr.upper(tr(ending.title)), tr(ending.last_line), event.outcome != LOST)
        return None
