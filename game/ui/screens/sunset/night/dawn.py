"""The dawn report lists the night's attacks and losses, the morning's news, and what is coming."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.content.text import N_
from game.engine.commands import Event
from game.engine.game import LOST
from game.sunset import events
from game.sunset.rules.calls import CallAnswered
from game.ui.canvas import Canvas
from game.ui.narration.sunset.effects import effects
from game.ui.screens.common.notice import ReportScreen
from game.ui.screens.common.report import GameOverBanner, Section
from game.ui.screens.sunset.food_status import food_balance, food_low, food_short
from game.ui.screens.sunset.goals import about_goal, goal_steps, own_goals
from game.ui.screens.sunset.night.attack_report import attack_lines
from game.ui.screens.sunset.night.dawn_picture import dawn_picture
from game.ui.screens.sunset.night.forecast import attackers
from game.ui.screens.sunset.night.losses import is_loss, loss_lines
from game.ui.screens.sunset.night.news import fold_triggers
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.siege import siege_near, siege_status
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Span, Words, joined, styled

_MOST_PATIENTS = 6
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
        accounts = [*(line for event in news for line in self.session.words.event(event)), *daily]
        night = [
            Section(
                tr("The night"),
                [*attack_lines(self.session, self.night), *self._new_hordes()]
                or [Span(tr("Nothing came."), "dim")],
            ),
            Section(tr("What it cost"), costs),
            Section(tr("Last evening"), list(self._evening_calls())),
        ]
        morning = [
            Section(tr("This morning"), [*accounts, *self._state_of_group(), self._food_status()]),
            Section(tr("Who needs care"), list(self._care())),
            Section(tr("What is coming"), list(self._coming())),
        ]
        if self.session.run.outcome:  # There is no tomorrow to plan for.
            morning = [Section(tr("This morning"), accounts)]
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
        session, journal = self.session, self.session.run.journal
        recent = takewhile(
            lambda it: it.turn >= session.view.turn - 1, reversed(journal.log if journal else [])
        )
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

    def _state_of_group(self) -> Iterator[Words]:
        view, say = self.session.view, self.app.say
        if tired := [each.id for each in view.survivors.values() if each.tired]:
            names, ap = self.session.words.people(tired), self.session.rules.jobs.tired
            yield styled(say("Tired, and {ap} AP short until noon: {names}.", ap=ap, names=names), "warn")
        for lot, people in view.squads().items():
            if dead := view.lots[lot].enemies:
                line = say(
                    "{names}: the morning begins at {place}, among {count} dead.",
                    names=self.session.words.people([each.id for each in people]),
                    place=self.session.words.place(lot),
                    count=len(dead),
                )
                yield styled(line, "warn")
        if not view.held:
            yield styled(
                say("You hold no building. Until you take one, the dead hunt you each night."), "bad"
            )

    def _food_status(self) -> Words:
        view, tr = self.session.view, self.app.tr
        rule = food_balance(self.session)
        if food_short(view):
            return Span(tr("There is not enough Food for tomorrow."), "bad", tip=lambda: [rule])
        if view.food_grown >= view.food_eaten:
            return Span(tr("You grow as much Food as you eat."), "good", tip=lambda: [rule])
        if not view.food_lasts:
            return Span(tr("The Food in store would not last a day."), "bad", tip=lambda: [rule])
        days = Span(view.food_lasts, "bad" if food_low(self.session) else "good", tip=lambda: [rule])
        return self.app.say("At this rate the Food lasts {days} {days:day|days}.", days=days)

    def _care(self) -> Iterator[Words]:
        """Yields those who need care, the most urgent first."""
        session = self.session
        everyone = sorted(session.view.survivors.values(), key=lambda it: (it.able, -it.infection, it.health))
        patients = [(it.id, troubles) for it in everyone if (troubles := Vitals(session, it).problems())]
        for who, troubles in patients[:_MOST_PATIENTS]:
            others = Span(f" +{len(troubles) - 1}" if troubles[1:] else "", "dim", tip=troubles.copy)
            yield [session.words.person(who), "  ", troubles[0], others]
        if rest := [who for who, _ in patients[_MOST_PATIENTS:]]:
            yield self.app.say("Also {names}.", names=session.words.people(rest, None))

    def _coming(self) -> Iterator[Words]:
        view, words, say = self.session.view, self.session.words, self.app.say
        for attack in view.attacks:
            english = (
                N_("A horde tonight, {place}: {enemies}")
                if attack.night == view.day and attack.horde
                else N_("Night {night}, {place}: {enemies}")
            )
            place, enemies = words.place(attack.target), attackers(self.session, attack.enemies)
            yield styled(say(english, night=attack.night, place=place, enemies=enemies), "bad")
        if (days := view.horde_night - view.day) > 0 and view.horde_night < view.army_day:
            horde = say("A horde comes in {days} {days:day|days}.", days=Span(days, "warn"))
            yield styled(horde, tip=lambda: [say("On night {night}.", night=view.horde_night)])
        if siege_near(self.session):
            yield siege_status(self.session)
        if self.session.rules.goal.by_army:
            army = say(
                "The army comes in {days} {days:day|days}.", days=Span(view.army_day - view.day, "info")
            )
            yield styled(army, tip=lambda: [say("Lasting until day {day} wins.", day=view.army_day)])
        if self.session.rules.goal.by_holding:
            held = say(
                "You hold {count} of {goal} buildings.", count=Span(len(view.held), "accent"), goal=view.goal
            )
            yield styled(held, tip=lambda: about_goal(self.session))
        yield from own_goals(self.session)
        yield from goal_steps(self.session)
