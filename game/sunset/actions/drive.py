"""Drive: crosses the city quickly and loudly in a running car."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.sunset.people import ids
from game.sunset.preview import Preview, Sound
from game.sunset.refusals import RefusalReason
from game.sunset.rules.ambush import Activity, ambush_chance, risk_ambush
from game.sunset.rules.cars import require_car
from game.sunset.rules.costs import plan_action, require_lot
from game.sunset.rules.movement import move_survivors
from game.sunset.rules.noise import make_noise
from game.sunset.rules.routes import require_travellers
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class Drive(SquadCommand, frozen=True):
    who: tuple[int, ...]
    to: int

    @classmethod
    def by(cls, squad: Squad, to: int) -> Self:
        return cls(ids(squad.people)[: squad.rules.machines.seats], to)

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        running = squad.here.car and squad.here.car.running
        return [cls.by(squad, lot) for lot in squad.view.lots] if running else []

    def plan(self, game: State) -> Preview:
        (party, _), rules = require_travellers(game, self.who), game.rules.machines
        _, car = require_car(game, party[0].lot, running=True)
        if len(party) > rules.seats:
            raise Refusal(RefusalReason.TOO_MANY, most=rules.seats)
        distance = game.roads.distances(party[0].lot)[require_lot(game, self.to)]
        if not distance:
            raise Refusal(RefusalReason.ALREADY_HERE)
        per_fuel = max(1, rules.lots_per_fuel + game.group_stat("car_range"))
        fuel = max(0, -(-(distance - car.range) // per_fuel))
        return plan_action(
            game,
            party,
            DriveStep(self.who, self.to, car.range + fuel * per_fuel - distance),
            ap=0,
            cost={"fuel": fuel},
            lot=self.to,
            stops=(self.to,),
            sounds=(Sound(rules.engine_noise),),
            ambush=ambush_chance(game, self.to, party, Activity.ENTERING),
        )


class DriveStep(Step, frozen=True):
    who: tuple[int, ...]
    to: int
    range_left: int

    def run(self, game: State) -> None:
        party, _ = require_travellers(game, self.who)
        entity, car = require_car(game, party[0].lot, running=True)
        game.world.move(entity, self.to)
        car.range = self.range_left
        move_survivors(game, party, self.to, "drive")
        risk_ambush(game, self.to, party, Activity.ENTERING)
        make_noise(game, self.to, game.rules.machines.engine_noise)
