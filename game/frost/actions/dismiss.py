"""`Dismiss` sends an ally away."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.reserves import lose_ally
from game.frost.state import State


class Dismiss(OfferedCommand, frozen=True):
    """Sends an ally away for good. It is free."""

    who: int

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(who) for who in game.allies]

    def plan(self, game: State) -> Preview:
        if self.who not in game.allies:
            raise Refusal(RefusalReason.NONSENSE)
        return Preview(steps=(DismissStep(self.who),))


class DismissStep(Step, frozen=True):
    who: int

    def run(self, game: State) -> None:
        lose_ally(game, self.who, "parted")
