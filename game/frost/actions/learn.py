"""`Learn` picks one of the abilities that an insight offers."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.abilities import AskAbility, learn
from game.frost.state import State


class Learn(OfferedCommand, frozen=True):
    answers = AskAbility
    ability: str

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(ability) for ability in game.asked(AskAbility).abilities]

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskAbility)
        if self.ability not in asked.abilities:
            raise Refusal(RefusalReason.NONSENSE)
        return Preview(steps=(LearnStep(self.ability),))


class LearnStep(Step, frozen=True):
    ability: str

    def run(self, game: State) -> None:
        learn(game, self.ability)
