"""Gathers all of The Long Frost's words, for one view and one language."""

from collections.abc import Iterable, Iterator
from typing import Self

from game.content.text import Catalogue
from game.engine.commands import Command, CommonRefusalReason, Event, Refusal
from game.engine.run import Run
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.view import View
from game.ui.narration.frost import labels, refusals
from game.ui.narration.frost.events import EVENT_WORDS
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.frost.topics import topics_of
from game.ui.narration.narrator import Topic
from game.ui.narration.refusals import common_refusal
from game.ui.spans import Line


class FrostNarrator(GameLexicon):
    @classmethod
    def of(cls, tr: Catalogue, run: Run[View, Preview]) -> Self:
        return cls(tr, run.game.content, run.game.rules, run.view())

    def event(self, event: Event) -> list[Line]:
        return list(EVENT_WORDS[type(event)].describe(event, self))

    def topics(self, events: Iterable[Event]) -> Iterator[Topic]:
        return topics_of(events)

    def refusal(self, refusal: Refusal) -> Line:
        if isinstance(refusal.reason, CommonRefusalReason):
            return common_refusal(self.tr, refusal.reason)
        return refusals.refusal(self, RefusalReason(refusal.reason), refusal.facts)

    def label(self, command: Command) -> Line:
        return labels.label(self, command)

    def action_label(self, command: Command) -> Line:
        """Returns the label without what is held, for where the hands are shown already."""
        return labels.action_label(self, command)
