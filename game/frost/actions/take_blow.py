"""`TakeBlow` says who takes the damage of an enemy's attack."""

from typing import Self

from game.engine.commands import Refusal
from game.frost.command import OfferedCommand
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.enemy_attacks import AskBlow, TakeBlowStep
from game.frost.state import State


class TakeBlow(OfferedCommand, frozen=True):
    """Gives all of the damage to the survivor, or to an ally in their place."""

    answers = AskBlow
    who: int

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(who) for who in game.party]

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskBlow)
        if self.who not in game.party:
            raise Refusal(RefusalReason.NONSENSE)
        fatal = self.who == game.you and asked.damage >= game.reserves.now["health"]
        return Preview(steps=(TakeBlowStep(asked.enemy, self.who, asked.damage),), death=float(fatal))
