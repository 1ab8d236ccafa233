"""Siphon: takes the Fuel out of a car."""

from typing import Self

from game.engine.commands import Step
from game.sunset.events import Gained
from game.sunset.preview import Preview
from game.sunset.rolls import Check
from game.sunset.rules.cars import require_car
from game.sunset.rules.checks import require_possible_check, roll_check
from game.sunset.rules.costs import plan_action, require_survivor
from game.sunset.rules.supplies import deliver
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class Siphon(SquadCommand, frozen=True):
    who: int

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        car = squad.here.car
        return [cls(squad.best("machines", "siphon"))] if car and not car.siphoned else []

    def plan(self, game: State) -> Preview:
        survivor, rules = require_survivor(game, self.who), game.rules.machines
        require_car(game, survivor.lot, siphoned=False)
        check = require_possible_check(game, survivor, "machines", rules.siphon)
        gain = tuple(max(1, fuel + survivor.stat("siphon")) for fuel in rules.car_fuel)
        return plan_action(
            game, [survivor], SiphonStep(self.who, check), roll=check, purpose="machines", gain=gain
        )


class SiphonStep(Step, frozen=True):
    who: int
    check: Check

    def run(self, game: State) -> None:
        survivor = game.survivors[self.who]
        _, car = require_car(game, survivor.lot, siphoned=False)
        if roll_check(game, survivor, "machines", self.check):
            deliver(game, survivor.lot, Gained("car", {"fuel": max(1, car.fuel + survivor.stat("siphon"))}))
            car.fuel, car.siphoned = 0, True
