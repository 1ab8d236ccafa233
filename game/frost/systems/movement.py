"""Going from one sector to the next, by the street or over the ice."""

from typing import Literal

from game.engine.commands import Command, Refusal, Step
from game.frost.events import IceBroke, Moved
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems.boons import Grip, stat
from game.frost.systems.costs import Paying, require
from game.frost.systems.exposure import exposure
from game.frost.systems.figures import load_of
from game.frost.systems.foes import seen_on
from game.frost.systems.limits import limit
from game.frost.systems.pools import prepare
from game.frost.systems.reserves import drain
from game.frost.systems.tray import Throwing
from game.frost.systems.weather import today


def move_energy(game: State) -> int:
    rules = game.rules.turn
    return today(game).pick(rules.move_energy) * (
        rules.overloaded if "overloaded" in game.survivor.statuses else 1
    )


def relocate(game: State, to: int, how: Literal["walk", "ice", "flee"]) -> None:
    survivor = game.survivor
    game.emit(Moved(survivor.lot, to, how))
    survivor.came_from, survivor.lot = survivor.lot, to
    game.here.visited = True


class Move(Command, frozen=True):
    """To a neighbour in `view.map.ways`. Over the ice it takes an Agility test."""

    to: int
    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        origin, rules = game.survivor.lot, game.rules.cold
        if self.to not in game.map.ways.neighbours[origin]:
            raise Refusal(Why.NOT_NEXT_DOOR if self.to in game.sectors else Why.NONSENSE)
        if not game.allowance.moves and game.allowance.bought >= limit(game, "moves"):
            raise Refusal(Why.WINDED)
        cost = {} if game.allowance.moves else {"energy": move_energy(game)}
        require(game, cost)
        there, foes = exposure(game, night=game.night_is_next, lot=self.to), seen_on(game, self.to)
        ice = game.map.over_ice(origin, self.to)
        arriving = Arriving(self.to, ice)
        if not ice or stat(game, "surefoot") > 0:
            return Preview(steps=(Paying(cost, "move"), arriving), cost=cost, exposure=there, foes=foes)
        need = rules.ice_hauling if load_of(game) else rules.ice
        test, grips = prepare(game, "ice", "agility", need, self.hands)
        return Preview(
            steps=(Throwing(test, cost), Crossing(), Paying(cost, "move"), arriving),
            roll=test.pool,
            test=test,
            grips=grips,
            cost=cost,
            exposure=there,
            foes=foes,
            death=(1 - test.pool.chance()) * (game.body.now["health"] <= rules.ice_harm),
        )


class Crossing(Step, frozen=True):
    """Whoever goes through still reaches the far bank."""

    def run(self, game: State) -> None:
        if game.survivor.missing:
            game.emit(IceBroke())
            drain(game, game.you, "health", game.rules.cold.ice_harm, "ice")


class Arriving(Step, frozen=True):
    to: int
    ice: bool

    def run(self, game: State) -> None:
        if game.allowance.moves:
            game.allowance.moves -= 1
        else:
            game.allowance.bought += 1
        relocate(game, self.to, "ice" if self.ice else "walk")
