"""Sums up a finished run of After Sunset."""

from collections.abc import Sequence

from game.content.text import N_, Catalogue
from game.engine.commands import Event
from game.engine.run import Run
from game.sunset import events
from game.sunset.actions.capture import Captured
from game.sunset.factions import FactionMet, RelationChanged
from game.sunset.preview import Preview
from game.sunset.view import PersonView, View
from game.ui.narration.lists import commas
from game.ui.narration.sunset import SunsetNarrator
from game.ui.narration.sunset.epilogues import epilogues
from game.ui.narration.sunset.factions import faction_endings
from game.ui.screens.common.chronicle import BaseRunSummary
from game.ui.screens.sunset.dice_history import DiceHistory
from game.ui.spans import Line, Words


class RunSummary(BaseRunSummary[View]):
    dice: DiceHistory

    def __init__(self, tr: Catalogue, run: Run[View, Preview]) -> None:
        super().__init__(tr, run)
        self.words = SunsetNarrator.of(tr, run)
        self.dice = DiceHistory(self.words, self.log)
        why = next(each.event.why for each in reversed(self.log) if isinstance(each.event, events.GameEnded))
        self._epilogue = self.words.content.endings[why]
        self.headline, self.picture = tr(self._epilogue.title), self._epilogue.picture
        self.epilogues = epilogues(self.words, self.people, won=self.won)
        if why == "little_saved":
            self.tone = "warn"

    def paragraphs(self) -> list[Words]:
        story = self.tr(self._epilogue.text, day=self.view.day)
        return [story, *([self._saved()] if self.won else []), *faction_endings(self.words)]

    def _saved(self) -> Line:
        view = self.view
        return self.words.say(
            "Saved: {alive} of {people} {people:person|people}, and {held} {held:building|buildings}."
            if view.held
            else "Saved: {alive} of {people} {people:person|people}, and not one building.",
            self.tone,
            alive=len(view.survivors),
            people=len(view.people),
            held=len(view.held),
        )

    @property
    def people(self) -> list[PersonView]:
        """Returns the living by seniority, and then the others in the order that they were lost."""
        return sorted(self.view.people.values(), key=lambda it: (it.fate.day if it.fate else 0, it.joined))

    def statistics(self) -> list[tuple[str, str]]:
        tr, view = self.tr, self.view
        won = [each.event for each in self.dice.fights if each.event.won]
        pushed = sum(bool(fight.pushes) for fight in won)
        return [
            (tr("Days"), str(view.day)),
            (
                tr("Buildings held"),
                f"{len(view.held)}/{view.goal}" if self.words.rules.goal.by_holding else str(len(view.held)),
            ),
            (tr("Buildings lost"), str(view.buildings_lost)),
            (tr("Survivors"), f"{len(view.survivors)}/{len(view.people)}"),
            (tr("Fights won clean"), f"{len(won) - pushed}/{len(self.dice.fights)}"),
            (tr("Won by pushing"), str(pushed)),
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

    def people_lines(self) -> list[Words]:
        words = self.words
        return [
            [
                words.person(each.id),
                f" ({self.tr(words.content.trades[each.trade].name)}). ",
                self.service_record(each),
                " ",
                words.fate(each),
                " ",
                self.epilogues[each.id],
            ]
            for each in self.people
        ]

    def day_lines(self, happened: Sequence[Event]) -> list[Line]:
        """Says what changed who or what the group had."""
        words = self.words
        taken = [words.place(it.lot) for it in happened if isinstance(it, Captured)]
        fallen = [words.place(it.lot) for it in happened if isinstance(it, events.BarricadeFell)]
        met = [words.person(it.who) for it in happened if isinstance(it, events.Joined) and it.how != "start"]
        hordes = [it for it in happened if isinstance(it, events.AttackAnnounced) and it.is_new_horde]
        began = [it for it in happened if isinstance(it, events.AttackBegan) and it.waves > 1]
        stormed = [words.place(lot) for lot in dict.fromkeys(it.lot for it in began)]
        lines = [words.say("A horde of {count} entered the city.", "warn", count=it.count) for it in hordes]
        lines += [
            words.say(english, tone, names=commas(names))
            for english, tone, names in (
                (N_("Captured: {names}."), "text", taken),
                (N_("New to the group: {names}."), "good", met),
                (N_("Attacked in waves: {names}."), "warn", stormed),
                (N_("Overrun: {names}."), "bad", fallen),
            )
            if names
        ]
        told = events.Departed | events.LaidToRest | events.RevenantLaidToRest | FactionMet | RelationChanged
        return lines + [line for it in happened if isinstance(it, told) for line in words.event(it)[:1]]
