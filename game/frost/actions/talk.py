"""Talk: tries to end a fight with words."""

from typing import Self

from game.engine.commands import Command, Refusal, Step
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.boons import Grip, held
from game.frost.rules.combat import (
    AskFight,
    StartRoundStep,
    end_fight,
    fight_grips,
    opponent,
    plan_evasion,
)
from game.frost.rules.effects import trigger
from game.frost.rules.enemies import definition_of
from game.frost.rules.enemy_attacks import DodgeTestStep
from game.frost.rules.pools import build_test, require_a_chance
from game.frost.state import State


class Talk(Command, frozen=True):
    """A Social test, which each enemy hears only once. If it fails, the enemy attacks."""

    answers = AskFight
    hands: Grip | None = None

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls()]

    def plan(self, game: State) -> Preview:
        foe, ways = opponent(game), fight_grips(game, "talk", "social")
        need = definition_of(game, foe).talk
        if need is None or game.foes[foe].spoken_to:
            raise Refusal(RefusalReason.WILL_NOT_LISTEN)
        hands = ways[0] if self.hands is None else held(game, self.hands)
        require_a_chance(test := build_test(game, "talk", "social", need, hands))
        return plan_evasion(game, test, TalkStep(foe, hands), ways)


class TalkStep(Step, frozen=True):
    foe: int
    hands: Grip

    def run(self, game: State) -> None:
        game.foes[self.foe].spoken_to = True
        if game.survivor.missing:
            game.schedule(DodgeTestStep(self.foe, self.hands), StartRoundStep(self.foe))
        else:
            end_fight(game, self.foe, "talked")
            trigger(game, "talked", self.hands)
