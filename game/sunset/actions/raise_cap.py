"""Raise a cap: picks the resource that a new survivor can carry more of."""

from typing import Self

from game.engine.commands import Command, Decision, Refusal, Step
from game.sunset.content.stats import Resource
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.recruits import capped_resources, chooses_a_cap
from game.sunset.state import State


class AskCap(Decision, frozen=True):
    who: int


def ask_cap_if_due(game: State, who: int) -> None:
    if chooses_a_cap(game, game.survivors[who].skills):
        game.schedule(AskCap(who))


class RaiseCap(Command, frozen=True):
    answers = AskCap
    resource: Resource

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(resource) for resource in capped_resources(game)]

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskCap)
        if self.resource not in capped_resources(game):
            raise Refusal(RefusalReason.NONSENSE)
        return Preview(steps=(RaiseCapStep(asked.who, self.resource),), who=(asked.who,))


class RaiseCapStep(Step, frozen=True):
    who: int
    resource: Resource

    def run(self, game: State) -> None:
        game.survivors[self.who].skills.chosen_cap = self.resource
