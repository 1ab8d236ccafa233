"""`Talk` tries to end a fight with words."""

from msgspec.structs import replace

from game.engine.commands import Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.components import SpokenTo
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
from game.frost.rules.effects import fire_event, preview_event
from game.frost.rules.enemies import definition_of
from game.frost.rules.pools import build_test, require_a_chance
from game.frost.state import State


class Talk(OfferedCommand, frozen=True):
    """Rolls a Social test, which each enemy hears only once. If it fails, the enemy attacks."""

    answers = AskFight
    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        enemy, grips = current_enemy(game), fight_grips(game, "talk", "social")
        need = definition_of(game, enemy).talk
        if need is None or game.world.has(enemy, SpokenTo):
            raise Refusal(RefusalReason.WILL_NOT_LISTEN)
        hands = chosen_grip(game, self.hands, grips)
        require_a_chance(test := build_test(game, "talk", "social", need, hands))
        plan = plan_evasion(game, test, TalkStep(enemy, hands), grips)
        return replace(plan, triggers=preview_event(game, "talked", hands))


class TalkStep(Step, frozen=True):
    enemy: int
    hands: Grip

    def run(self, game: State) -> None:
        game.world.add(self.enemy, SpokenTo())
        if game.last_test.missing:
            fight_on(game, self.enemy, self.hands)
        else:
            end_fight(game, self.enemy, "talked")
            fire_event(game, "talked", self.hands)
