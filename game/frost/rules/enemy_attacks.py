"""Resolves what an enemy does to the party: its horror, and its attack."""

from game.engine.commands import Decision, Step
from game.frost.events import BlowFell
from game.frost.rolls import Attempt
from game.frost.rules.boons import Grip, stat
from game.frost.rules.despair import lose_sanity_by_test
from game.frost.rules.effects import apply
from game.frost.rules.enemies import definition_of
from game.frost.rules.pools import build_test, prepare_test
from game.frost.rules.reserves import drain
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class HorrorTestStep(Step, frozen=True):
    foe: int

    def run(self, game: State) -> None:
        foe, horror = game.foes[self.foe], definition_of(game, self.foe).horror - stat(game, "nerve")
        if not foe.faced and horror > 0:
            game.schedule(RollTestStep(prepare_test(game, "horror", "will", horror).test), HorrorResultStep())
        foe.faced = True


class HorrorResultStep(Step, frozen=True):
    def run(self, game: State) -> None:
        lose_sanity_by_test(game, "horror")
        for who in game.allies:
            drain(game, who, "sanity", min(1, game.survivor.missing), "horror")


def dodge_test(game: State, foe: int, hands: Grip) -> Attempt:
    need = max(1, definition_of(game, foe).attack - stat(game, "armour", hands))
    return build_test(game, "dodge", "attention", need, hands)


class DodgeTestStep(Step, frozen=True):
    foe: int
    hands: Grip

    def run(self, game: State) -> None:
        game.schedule(
            RollTestStep(dodge_test(game, self.foe, tuple(filter(game.count, self.hands)))),
            DodgeResultStep(self.foe),
        )


class DodgeResultStep(Step, frozen=True):
    foe: int

    def run(self, game: State) -> None:
        damage = game.survivor.missing
        game.schedule(
            AskBlow(self.foe, damage) if damage and game.allies else TakeBlowStep(self.foe, game.you, damage)
        )


class AskBlow(Decision, frozen=True):
    foe: int
    damage: int


class TakeBlowStep(Step, frozen=True):
    foe: int
    who: int
    damage: int

    def run(self, game: State) -> None:
        game.emit(BlowFell(game.foes[self.foe].kind, self.who, self.damage))
        drain(game, self.who, "health", self.damage, "blow")
        if self.damage and self.who == game.you:
            apply(game, definition_of(game, self.foe).wounds)
