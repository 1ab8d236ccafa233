"""`Flee` runs from a fight to a neighbouring sector."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.components import Enemy, ShakenOff
from game.frost.events import FightEnded
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules.combat import AskFight, chosen_grip, current_enemy, fight_grips, plan_evasion
from game.frost.rules.enemies import definition_of
from game.frost.rules.enemy_attacks import DodgeTestStep
from game.frost.rules.movement import move_survivor
from game.frost.rules.pools import build_test
from game.frost.state import State


class Flee(OfferedCommand, frozen=True):
    """Runs by the street, on an Agility test. If it fails, the enemy attacks as the survivor goes.

    It uses a free move: the next turn's, if this turn has none left.
    """

    answers = AskFight
    to: int
    hands: Grip | None = None

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        """Offers each street, with the one that the survivor came by first."""
        lots = game.streets.neighbours[game.lot]
        return [cls(lot) for lot in sorted(lots, key=lambda lot: lot != game.survivor.came_from)]

    def plan(self, game: State) -> Preview:
        if self.to not in game.streets.neighbours[game.lot]:
            raise Refusal(RefusalReason.NOT_NEXT_DOOR if self.to in game.sectors else RefusalReason.NONSENSE)
        enemy, grips = current_enemy(game), fight_grips(game, "flee", "agility")
        hands = chosen_grip(game, self.hands, grips)
        test = build_test(game, "flee", "agility", definition_of(game, enemy).speed, hands)
        return plan_evasion(game, test, FleeStep(enemy, self.to, hands), grips, self.to)


class FleeStep(Step, frozen=True):
    enemy: int
    to: int
    hands: Grip

    def run(self, game: State) -> None:
        parting = [DodgeTestStep(self.enemy, self.hands)] * bool(game.last_test.missing)
        game.schedule(*parting, EscapeStep(self.enemy, self.to))


class EscapeStep(Step, frozen=True):
    enemy: int
    to: int

    def run(self, game: State) -> None:
        if not game.world.has(self.enemy, Enemy):  # The effects of its own blow may have removed it.
            return
        if turns := game.rules.enemies.shaken_off:
            for entity, _ in game.world.at(game.lot, Enemy):
                game.world.add(entity, ShakenOff(turns))
        if game.budget.free_moves:
            game.budget.free_moves -= 1
        else:
            game.budget.owed_moves += 1
        game.emit(FightEnded(game.world.get(self.enemy, Enemy).kind, "fled"))
        move_survivor(game, self.to, "flee")
