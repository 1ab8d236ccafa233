"""Sums up a finished run of The Long Frost."""

from collections.abc import Sequence

from game.content.text import N_, Catalogue
from game.engine.commands import Event
from game.engine.run import Run
from game.frost import events as e
from game.frost.actions.move import IceBroke
from game.frost.content.definitions import Fate
from game.frost.preview import Preview
from game.frost.rules.errands import ErrandLapsed, ErrandResolved
from game.frost.rules.households import HouseholdHelped, HouseholdRobbed, WindowWentDark
from game.frost.view import PersonView, View
from game.ui.narration.frost import FrostNarrator
from game.ui.narration.frost.events.story import ENDINGS, epilogue_of, verdict
from game.ui.narration.lists import commas
from game.ui.screens.common.chronicle import BaseRunSummary
from game.ui.screens.frost.dice_history import DiceHistory
from game.ui.screens.frost.survivors import household_fates, who_lived
from game.ui.spans import Line, Words, joined

_FATES: dict[Fate, tuple[str, str]] = {
    "relit": (N_("With you from day {joined} to the end."), "good"),
    "left": (N_("With you from day {joined} to the end."), "good"),
    "won": (N_("With you from day {joined} to the end."), "good"),
    "abandoned": (N_("With you from day {joined}, and left behind."), "warn"),
    "stranded": (N_("With you from day {joined} to the end."), "warn"),
    "died": (N_("With you from day {joined}. Died on day {until}."), "bad"),
    "mad": (N_("With you from day {joined}. Went mad on day {until}."), "bad"),
    "parted": (N_("With you from day {joined}. Left on day {until}."), "warn"),
}


class RunSummary(BaseRunSummary[View]):
    dice: DiceHistory

    def __init__(self, tr: Catalogue, run: Run[View, Preview]) -> None:
        super().__init__(tr, run)
        assert self.view.ending
        self.words, self.ending = FrostNarrator.of(tr, run), self.view.ending
        self.dice = DiceHistory(self.words, self.log)
        self._epilogue = epilogue_of(self.words, self.ending)
        self.headline, self.picture = tr(self._epilogue.title), self._epilogue.picture

    @property
    def verdict(self) -> Line:
        """Says in plain words how the run ended."""
        return self.words.say(verdict(self.words, self.ending), "good" if self.won else "warn")

    def paragraphs(self) -> list[Words]:
        plainly = [self.verdict] if self.ending in ENDINGS else []
        return [self.tr(self._epilogue.text), *plainly, *who_lived(self.words, [it.event for it in self.log])]

    def statistics(self) -> list[tuple[str, str]]:
        tr, view = self.tr, self.view
        passed = sum(test.last.passed for test in self.dice.tests)
        saved, tried = self.dice.saved()
        return [
            (tr("Days"), str(view.day)),
            (tr("Parts hauled in"), str(len(view.fitted))),
            (tr("Allies"), str(len(view.people) - 1)),
            (tr("Tests passed"), f"{passed}/{len(self.dice.tests)}"),
            (tr("Saved by rerolls"), f"{saved}/{tried}"),
        ]

    def about(self, person: PersonView) -> list[Line]:
        """Says what became of a person."""
        words = self.words
        if person.ally and person.fate:
            english, tone = _FATES[person.fate]
            who = words.person(person.id)
            span = words.say(english, tone, who=who, joined=person.joined, until=person.until)
            ally = words.content.allies.get(person.ally)
            return [span, words.say(ally.fates[person.fate])] if ally and person.fate != "won" else [span]
        abilities = commas([words.ability(each) for each in self.view.abilities])
        return [self.verdict, words.say("Abilities: {abilities}.", abilities=abilities)]

    def progress(self) -> list[Line]:
        """Says how far each story got."""
        return [
            self.words.say(
                "{done}/{whole} {story}",
                "good" if story.lot is None else "text" if story.chapter else "dim",
                story=self.words.story(name),
                done=story.chapter,
                whole=len(self.words.content.stories[name].chapters),
            )
            for name, story in self.view.stories.items()
        ]

    def people_lines(self) -> list[Words]:
        words, view = self.words, self.view
        party: list[Words] = [
            [
                words.person(each.id),
                ". " if each.ally else [" (", words.backstory(view.backstory or ""), "). "],
                joined(" ", self.about(each)),
            ]
            for each in view.people.values()
        ]
        return party + household_fates(words)

    def day_lines(self, happened: Sequence[Event]) -> list[Line]:
        return [line for event in happened for line in self._milestone(event)]

    def _milestone(self, event: Event) -> list[Line]:
        match event:
            case e.DawnCame(colder=True, cold=cold):
                return [self.words.say("The cold rises to {cold}.", "cold", cold=cold)]
            case (
                e.AllyJoined()
                | e.AllyLost()
                | e.PartFitted()
                | e.AbilityGained()
                | IceBroke()
                | e.GameEnded()
                | e.ChapterEnded(last=True)
                | e.FightEnded(how="killed")
            ):
                return self.words.event(event)
            case HouseholdHelped() | HouseholdRobbed() | WindowWentDark() | ErrandResolved() | ErrandLapsed():
                return self.words.event(event)[:1]
        return []
