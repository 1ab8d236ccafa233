"""A finished run is summed up here, for the ending's pages and as plain text to paste anywhere."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.city.clock import Clock
from game.content.text import N_, Catalogue
from game.engine.commands import Event
from game.engine.run import Run
from game.sunset import events
from game.sunset.actions.capture import Captured
from game.sunset.preview import Preview
from game.sunset.view import PersonView, View
from game.ui.narration.lists import commas
from game.ui.narration.sunset import SunsetNarrator
from game.ui.screens.common.chronicle import Chronicle
from game.ui.screens.sunset.dice_history import DiceHistory
from game.ui.spans import Line, Words


class RunSummary:
    def __init__(self, tr: Catalogue, run: Run[View, Preview]) -> None:
        assert run.journal
        self.tr, self.view, self.log = tr, run.view(), run.journal.log
        self.words = SunsetNarrator.of(tr, run)
        self.content = self.words.content
        self.dice = DiceHistory(self.words, self.log)
        self.why = next(
            each.event.why for each in reversed(self.log) if isinstance(each.event, events.GameEnded)
        )

    @property
    def headline(self) -> str:
        return self.tr(self.content.endings[self.why].title)

    @property
    def ending_text(self) -> str:
        return self.tr(self.content.endings[self.why].text, day=self.view.day)

    @property
    def people(self) -> list[PersonView]:
        """Returns the living by seniority, and then the others in the order that they were lost."""
        return sorted(self.view.people.values(), key=lambda it: (it.fate.day if it.fate else 0, it.joined))

    def statistics(self) -> list[tuple[str, str]]:
        tr, view = self.tr, self.view
        return [
            (tr("Days"), str(view.day)),
            (tr("Buildings held"), f"{len(view.held)}/{view.goal}"),
            (tr("Buildings lost"), str(view.buildings_lost)),
            (tr("Survivors"), f"{len(view.survivors)}/{len(view.people)}"),
            (tr("Fights won"), f"{sum(each.event.won for each in self.dice.fights)}/{len(self.dice.fights)}"),
        ]

    def service_record(self, person: PersonView) -> Line:
        return self.words.say(
            "Joined on day {day}. Helped to kill {kills} {kills:enemy|enemies}."
            if person.kills
            else "Joined on day {day}.",
            "dim",
            who=self.words.person(person.id),
            day=person.joined,
            kills=person.kills,
        )

    def days(self) -> Iterator[tuple[int, list[Line]]]:
        """Yields each day that changed who or what the group had, with its lines."""
        for day, entries in groupby(self.log, lambda each: Clock(each.turn).day):
            if lines := self._day([each.event for each in entries]):
                yield day, lines

    def _day(self, happened: Sequence[Event]) -> list[Line]:
        words = self.words
        taken = [words.place(it.lot) for it in happened if isinstance(it, Captured)]
        fallen = [words.place(it.lot) for it in happened if isinstance(it, events.BarricadeFell)]
        met = [words.person(it.who) for it in happened if isinstance(it, events.Joined) and it.how != "start"]
        lines = [
            words.say(english, tone, names=commas(names))
            for english, tone, names in (
                (N_("Captured: {names}."), "text", taken),
                (N_("New to the group: {names}."), "good", met),
                (N_("Overrun: {names}."), "bad", fallen),
            )
            if names
        ]
        partings = (it for it in happened if isinstance(it, events.Departed | events.LaidToRest))
        return lines + [line for it in partings for line in words.event(it)[:1]]


def chronicle(tr: Catalogue, run: Run[View, Preview]) -> str:
    summary, setup = RunSummary(tr, run), run.game.setup
    words, content = summary.words, summary.content
    difficulty = tr(content.difficulties[setup.difficulty].name)
    people: list[Words] = [
        [
            words.person(each.id),
            f" ({tr(content.trades[each.trade].name)}). ",
            summary.service_record(each),
            " ",
            words.fate(each),
        ]
        for each in summary.people
    ]
    return Chronicle(
        tr(content.name),
        summary.headline,
        difficulty,
        setup.seed,
        [summary.ending_text],
        summary.statistics(),
        summary.days(),
        people,
        summary.dice.luck(),
        [summary.dice.describe(each) for each in summary.dice.riskiest(3)],
    ).text(tr)
