"""Halt: cancels a standing order."""

from game.engine.commands import Command, Refusal, Step
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.costs import require_party
from game.sunset.state import State


class Halt(Command, frozen=True):
    who: tuple[int, ...]

    def plan(self, game: State) -> Preview:
        if not any(each.task for each in require_party(game, self.who)):
            raise Refusal(RefusalReason.NO_TASK)
        return Preview(steps=(HaltStep(self.who),), who=self.who)


class HaltStep(Step, frozen=True):
    who: tuple[int, ...]

    def run(self, game: State) -> None:
        for who in self.who:
            game.survivors[who].task = None
