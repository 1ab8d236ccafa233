"""`Outwit` answers the enemy's next move with the trick that works against it."""

from typing import Self

from msgspec.structs import replace

from game.engine.commands import Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules.combat import (
    AskFight,
    chosen_grip,
    current_enemy,
    end_fight,
    fight_grips,
    fight_on,
    plan_evasion,
)
from game.frost.rules.costs import PayStep, require_affordable
from game.frost.rules.enemies import move_of
from game.frost.rules.inventory import gain_goods
from game.frost.rules.pools import build_test, require_a_chance
from game.frost.state import State


class Outwit(OfferedCommand, frozen=True):
    """Ends the fight if its test is passed. If not, the enemy makes its move."""

    answers = AskFight
    hands: Grip | None = None

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls()] if move_of(game, current_enemy(game)).trick else []

    def plan(self, game: State) -> Preview:
        enemy = current_enemy(game)
        if not (trick := move_of(game, enemy).trick):
            raise Refusal(RefusalReason.NO_TRICK)
        grips = fight_grips(game, "outwit", trick.skill)
        hands = chosen_grip(game, self.hands, grips)
        require_affordable(game, cost := dict(trick.cost))
        require_a_chance(test := build_test(game, "outwit", trick.skill, trick.difficulty, hands))
        plan = plan_evasion(game, test, OutwitStep(enemy, hands), grips)
        return replace(plan, steps=(PayStep(cost), *plan.steps), cost=cost, gain=dict(trick.gain))


class OutwitStep(Step, frozen=True):
    enemy: int
    hands: Grip

    def run(self, game: State) -> None:
        if game.last_test.missing:
            fight_on(game, self.enemy, self.hands)
        else:
            trick = move_of(game, self.enemy).trick
            end_fight(game, self.enemy, "outwitted")
            gain_goods(game, trick.gain if trick else {}, "effect")
