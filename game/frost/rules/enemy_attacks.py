"""Resolves what an enemy does to the party: its horror, and its attack."""

from game.engine.commands import Decision, Step
from game.frost.components import Ally, Enemy, Faced, InParty
from game.frost.events import BlowFell
from game.frost.rolls import Grip, SkillTest
from game.frost.rules.boons import stat
from game.frost.rules.despair import lose_sanity_by_test
from game.frost.rules.effects import apply_effects
from game.frost.rules.enemies import definition_of, move_of
from game.frost.rules.injuries import harm
from game.frost.rules.pools import build_test, prepare_test
from game.frost.rules.reserves import drain
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class HorrorTestStep(Step, frozen=True):
    enemy: int

    def run(self, game: State) -> None:
        horror = definition_of(game, self.enemy).horror - stat(game, "nerve")
        if horror > 0 and not game.world.has(self.enemy, Faced):
            game.schedule(RollTestStep(prepare_test(game, "horror", "will", horror)), HorrorResultStep())
        game.world.add(self.enemy, Faced())


class HorrorResultStep(Step, frozen=True):
    def run(self, game: State) -> None:
        if not game.last_test.missing:
            return
        lose_sanity_by_test(game, "horror")
        for who, ally, _ in game.world.query(Ally, InParty):
            for reserve, amount in game.content.allies[ally.kind].loss_on_failure("horror").items():
                drain(game, who, reserve, amount, "horror")


def dodge_test(game: State, enemy: int, hands: Grip) -> SkillTest:
    need = max(
        1, definition_of(game, enemy).attack + move_of(game, enemy).attack - stat(game, "armour", hands)
    )
    return build_test(game, "dodge", "attention", need, hands)


class DodgeTestStep(Step, frozen=True):
    enemy: int
    hands: Grip

    def run(self, game: State) -> None:
        if move_of(game, self.enemy).waits:
            return
        game.schedule(
            RollTestStep(dodge_test(game, self.enemy, tuple(filter(game.count, self.hands)))),
            DodgeResultStep(self.enemy),
        )


class DodgeResultStep(Step, frozen=True):
    enemy: int

    def run(self, game: State) -> None:
        damage = game.last_test.missing
        game.schedule(
            AskBlow(self.enemy, damage)
            if damage and game.allies
            else TakeBlowStep(self.enemy, game.you, damage)
        )


class AskBlow(Decision, frozen=True):
    enemy: int
    damage: int


class TakeBlowStep(Step, frozen=True):
    enemy: int
    who: int
    damage: int

    def run(self, game: State) -> None:
        game.emit(BlowFell(game.world.get(self.enemy, Enemy).kind, self.who, self.damage))
        if self.who != game.you:
            drain(game, self.who, "health", self.damage, "blow")
        elif self.damage:
            harm(game, "dodge", "health", self.damage, "blow")
            apply_effects(game, definition_of(game, self.enemy).wounds)
