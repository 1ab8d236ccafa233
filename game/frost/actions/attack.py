"""`Attack` strikes the enemy in a round of a fight."""

from collections import Counter
from typing import Self

from msgspec.structs import replace

from game.engine.commands import Event, Query, Step
from game.frost.command import OfferedCommand
from game.frost.components import Enemy
from game.frost.preview import Preview
from game.frost.rolls import Grip, chance_of
from game.frost.rules.boons import stat
from game.frost.rules.combat import (
    AskFight,
    chosen_grip,
    current_enemy,
    end_fight,
    fight_grips,
    fight_on,
    round_odds,
)
from game.frost.rules.costs import require_affordable
from game.frost.rules.effects import fire_event, preview_event
from game.frost.rules.enemies import definition_of, move_of
from game.frost.rules.hands import attack_cost
from game.frost.rules.inventory import gain_goods, lose_goods
from game.frost.rules.pools import build_test
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class EnemyStruck(Event, frozen=True):
    """The survivor has attacked. With no damage, they missed."""

    enemy: str
    damage: int
    health: int


class Attack(OfferedCommand, frozen=True):
    """Deals 1 damage for each success beyond the enemy's guard. It needs what would end the fight."""

    answers = AskFight
    hands: Grip | None = None

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(), *map(cls, fight_grips(game, "attack", "agility")[1:])]

    def plan(self, game: State) -> Preview:
        enemy, grips = current_enemy(game), fight_grips(game, "attack", "agility")
        hands = chosen_grip(game, self.hands, grips)
        require_affordable(game, cost := attack_cost(game, hands))
        guard, left = (
            move_of(game, enemy).guard,
            game.world.get(enemy, Enemy).health - stat(game, "damage", hands),
        )
        to_end = guard + max(1, left - definition_of(game, enemy).breaks_at)
        dice = build_test(game, "attack", "agility", to_end, hands).pool.dice
        need = min(to_end, dice, game.rules.enemies.hardest_attack)
        # Successes beyond those that rout it may still kill it.
        test = replace(build_test(game, "attack", "agility", need, hands), enough=guard + max(1, left))
        odds = round_odds(game, enemy, test, chance_of(to_end, dice, test.pool.on))
        steps = (RollTestStep(test, cost), AttackStep(enemy, hands))
        return Preview(
            steps=steps,
            roll=test.pool,
            test=test,
            grips=grips,
            cost=cost,
            round=odds,
            death=odds.death,
            triggers=preview_event(game, "kill", hands, cost),
        )


class BestWeapon(Query[str | None], frozen=True):
    """Asks what an attack would be made with, even while another question is open."""

    def answer(self, game: State) -> str | None:
        return next(iter(fight_grips(game, "attack", "agility")[0]), None)


class AttackStep(Step, frozen=True):
    enemy: int
    hands: Grip

    def run(self, game: State) -> None:
        enemy, definition = game.world.get(self.enemy, Enemy), definition_of(game, self.enemy)
        hits = max(0, game.last_test.successes - move_of(game, self.enemy).guard)
        damage = hits and min(enemy.health, max(1, hits + stat(game, "damage", self.hands)))
        butchered = definition.beast * max(0, stat(game, "butchery", tuple(game.goods)))
        enemy.health -= damage
        game.emit(EnemyStruck(enemy.kind, damage, enemy.health))
        lose_goods(game, attack_cost(game, self.hands))
        if not enemy.health:
            game.progress.kills += 1
            end_fight(game, self.enemy, "killed")
            gain_goods(game, Counter(definition.loot) + Counter(food=butchered), "loot")
            fire_event(game, "kill", self.hands)
        elif enemy.health <= definition.breaks_at:
            end_fight(game, self.enemy, "routed")
        else:
            fight_on(game, self.enemy, self.hands)
