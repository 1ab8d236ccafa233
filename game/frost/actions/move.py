"""`Move` goes to the next sector, by the street or over the ice."""

from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules.boons import stat
from game.frost.rules.costs import PayStep, require_affordable
from game.frost.rules.enemies import visible_kinds_on
from game.frost.rules.exposure import exposure
from game.frost.rules.injuries import harm
from game.frost.rules.loads import hauled_item
from game.frost.rules.movement import move_energy, move_survivor
from game.frost.rules.pools import prepare_test, with_test
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class IceBroke(Event, frozen=True):
    pass


class Move(OfferedCommand, frozen=True):
    """Goes to a neighbour in `view.map.ways`. Over the ice it takes an Agility test."""

    to: int
    hands: Grip | None = None

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(lot) for lot in game.map.ways.neighbours[game.lot]]

    def plan(self, game: State) -> Preview:
        origin, rules = game.lot, game.rules.cold
        if self.to not in game.map.ways.neighbours[origin]:
            raise Refusal(RefusalReason.NOT_NEXT_DOOR if self.to in game.sectors else RefusalReason.NONSENSE)
        cost = {} if game.budget.free_moves else {"energy": move_energy(game)}
        require_affordable(game, cost)
        there, enemies = (
            exposure(game, night=game.night_is_next, lot=self.to),
            visible_kinds_on(game, self.to),
        )
        ice = game.map.over_ice(origin, self.to)
        arriving = MoveStep(self.to, ice)
        if not ice or stat(game, "surefoot") > 0:
            return Preview(steps=(PayStep(cost, "move"), arriving), cost=cost, exposure=there, foes=enemies)
        need = rules.ice_hauling if hauled_item(game) else rules.ice
        test = prepare_test(game, "ice", "agility", need, self.hands)
        preview = Preview(
            steps=(RollTestStep(test, cost), CrossIceStep(), PayStep(cost, "move"), arriving),
            cost=cost,
            exposure=there,
            foes=enemies,
            death=(1 - test.pool.chance()) * (game.reserves.now["health"] <= rules.ice_harm),
        )
        return with_test(game, test, preview)


class CrossIceStep(Step, frozen=True):
    """Harms a survivor who has failed the test. They still reach the far bank."""

    def run(self, game: State) -> None:
        if game.last_test.missing:
            game.emit(IceBroke())
            harm(game, "ice", "health", game.rules.cold.ice_harm, "ice")


class MoveStep(Step, frozen=True):
    to: int
    ice: bool

    def run(self, game: State) -> None:
        if game.budget.free_moves:
            game.budget.free_moves -= 1
        move_survivor(game, self.to, "ice" if self.ice else "walk")
