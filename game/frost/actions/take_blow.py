"""`TakeBlow` says who takes the damage of an enemy's attack."""

from typing import Self

from game.engine.commands import Refusal
from game.frost.actions.certain_losses import loss_by_effects
from game.frost.command import OfferedCommand
from game.frost.components import Reserves
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.enemies import definition_of
from game.frost.rules.enemy_attacks import AskBlow, TakeBlowStep
from game.frost.rules.injuries import injury_from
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
        steps, now = (TakeBlowStep(asked.enemy, self.who, asked.damage),), game.reserves.now
        kills = asked.damage >= game.world.get(self.who, Reserves).now["health"]
        if self.who != game.you:
            return Preview(steps=steps, death=float(kills and game.rules.recovery.grief >= now["sanity"]))
        maddens = loss_by_effects(definition_of(game, asked.enemy).wounds)["sanity"] >= now["sanity"]
        injury = injury_from(game, "dodge", "health", asked.damage)
        return Preview(steps=steps, injury=injury, death=float(kills or maddens))
