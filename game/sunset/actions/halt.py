"""Halt: cancels a standing order."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.costs import require_party
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class Halt(SquadCommand, frozen=True):
    who: tuple[int, ...]

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [cls(ids(squad.people))]

    def plan(self, game: State) -> Preview:
        if not any(each.task for each in require_party(game, self.who)):
            raise Refusal(RefusalReason.NO_TASK)
        return Preview(steps=(HaltStep(self.who),), who=self.who)


class HaltStep(Step, frozen=True):
    who: tuple[int, ...]

    def run(self, game: State) -> None:
        for who in self.who:
            game.survivors[who].task = None
