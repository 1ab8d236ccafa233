"""Hotwire: starts a car."""

from typing import Self

from game.engine.commands import Step
from game.sunset.events import CarStarted
from game.sunset.preview import Preview
from game.sunset.rolls import Check
from game.sunset.rules.cars import require_car
from game.sunset.rules.checks import require_possible_check, roll_check
from game.sunset.rules.costs import plan_action, require_survivor
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class Hotwire(SquadCommand, frozen=True):
    who: int

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        car = squad.here.car
        return [cls(squad.best("machines"))] if car and not car.running else []

    def plan(self, game: State) -> Preview:
        survivor = require_survivor(game, self.who)
        require_car(game, survivor.lot, running=False)
        check = require_possible_check(game, survivor, "machines", game.rules.machines.hotwire)
        return plan_action(game, [survivor], HotwireStep(self.who, check), roll=check, purpose="machines")


class HotwireStep(Step, frozen=True):
    who: int
    check: Check

    def run(self, game: State) -> None:
        survivor = game.survivors[self.who]
        if roll_check(game, survivor, "machines", self.check):
            _, car = require_car(game, survivor.lot, running=False)
            car.running = True
            game.emit(CarStarted(survivor.lot))
