"""After Sunset's narrator words everything for one view, in one language."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Self

from game.content.text import Catalogue
from game.effects.vocabulary import Effect
from game.engine.commands import Command, CommonRefusalReason, Event, Refusal
from game.engine.run import Run
from game.sunset.components import Task
from game.sunset.preview import Job, Preview, PushOption
from game.sunset.refusals import RefusalReason
from game.sunset.view import GearView, PersonView, SurvivorView, View
from game.ui.narration.narrator import Topic
from game.ui.narration.refusals import common_refusal
from game.ui.narration.sunset import effects, labels, packs, refusals, survivors
from game.ui.narration.sunset.events import EVENT_WORDS
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.topics import topic_of
from game.ui.spans import Line


class SunsetNarrator(Lexicon):
    @classmethod
    def of(cls, tr: Catalogue, run: Run[View, Preview]) -> Self:
        return cls(tr, run.game.content, run.game.rules, run.view())

    def event(self, event: Event) -> list[Line]:
        return list(EVENT_WORDS[type(event)].describe(event, self))

    def topics(self, events: Iterable[Event]) -> Iterator[Topic]:
        return map(topic_of, events)

    def refusal(self, refusal: Refusal) -> Line:
        if isinstance(refusal.reason, CommonRefusalReason):
            return common_refusal(self.tr, refusal.reason)
        why, facts = RefusalReason(refusal.reason), refusal.facts
        return refusals.refusal(self, why, facts) + refusals.stock_elsewhere(self, why, facts)

    def label(self, command: Command) -> Line:
        return labels.label(self, command)

    def action_label(self, command: Command) -> Line:
        """Returns a command's label without its actors, for where they are shown already."""
        return labels.action_label(self, command)

    def pack(self, pack: int) -> Line:
        return packs.pack_name(self, pack)

    def push(self, push: PushOption) -> Line:
        """Says what a push is, what it adds and what it costs."""
        return packs.push_line(self, push)

    def job(self, job: Job | None) -> Line:
        return packs.job_name(self, job)

    def effects(self, planned: Sequence[Effect], cast: Mapping[str, int]) -> Line:
        return effects.effects(self, planned, cast)

    def triggers(self, plan: Preview) -> list[Line]:
        return effects.trigger_lines(self, plan.triggers)

    def mend_effect(self, piece: GearView) -> Line:
        """Says what a Fighter's repair does. It never adds to a durability that is left."""
        if piece.durability:
            return self.say("Unjams it. Its durability stays at {left}.", left=piece.durability)
        return self.say("Makes it work for one more fight.")

    def bonus_parts(self, survivor: SurvivorView, purpose: str) -> list[Line]:
        return survivors.bonus_parts(self, survivor, purpose)

    def fate(self, person: PersonView) -> Line:
        return survivors.fate(self, person)

    def task(self, task: Task) -> Line:
        return survivors.task(self, task)
