"""Cars: a little Fuel each, and a quick, loud way across town."""

from game.engine.commands import Command, Refusal, Step
from game.sunset.components import Car
from game.sunset.events import CarStarted, Gained
from game.sunset.preview import Preview, Sound
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.state import State
from game.sunset.systems.ambush import Activity, ambush_chance, risk_ambush
from game.sunset.systems.checks import attempt, possible_check
from game.sunset.systems.crew import one, order, real_lot
from game.sunset.systems.movement import travellers
from game.sunset.systems.noise import make_noise
from game.sunset.systems.stores import deliver
from game.sunset.systems.travel import relocate


def cars_by_lot(game: State) -> dict[int, list[Car]]:
    """On each lot, the one that would go farthest first."""
    cars: dict[int, list[Car]] = {}
    for _, car in sorted(game.world.query(Car), key=lambda pair: (not pair[1].running, -pair[1].range)):
        cars.setdefault(car.lot, []).append(car)
    return cars


def _car_on(game: State, lot: int, **wanted: bool) -> Car:
    for car in cars_by_lot(game).get(lot, ()):
        if all(getattr(car, name) == value for name, value in wanted.items()):
            return car
    raise Refusal(RefusalReason.NO_CAR)


class Siphon(Command, frozen=True):
    who: int

    def plan(self, game: State) -> Preview:
        survivor, rules = one(game, self.who), game.rules.machines
        _car_on(game, survivor.lot, siphoned=False)
        check = possible_check(game, survivor, "machines", rules.siphon)
        gain = tuple(fuel + survivor.stat("siphon") for fuel in rules.car_fuel)
        return order(game, [survivor], Siphoning(self.who, check), roll=check, purpose="machines", gain=gain)


class Siphoning(Step, frozen=True):
    who: int
    check: Check

    def run(self, game: State) -> None:
        survivor = game.survivors[self.who]
        car = _car_on(game, survivor.lot, siphoned=False)
        if attempt(game, survivor, "machines", self.check):
            deliver(game, survivor.lot, Gained("car", {"fuel": max(1, car.fuel + survivor.stat("siphon"))}))
            car.fuel, car.siphoned = 0, True


class Hotwire(Command, frozen=True):
    who: int

    def plan(self, game: State) -> Preview:
        survivor = one(game, self.who)
        _car_on(game, survivor.lot, running=False)
        check = possible_check(game, survivor, "machines", game.rules.machines.hotwire)
        return order(game, [survivor], Hotwiring(self.who, check), roll=check, purpose="machines")


class Hotwiring(Step, frozen=True):
    who: int
    check: Check

    def run(self, game: State) -> None:
        survivor = game.survivors[self.who]
        if attempt(game, survivor, "machines", self.check):
            _car_on(game, survivor.lot, running=False).running = True
            game.emit(CarStarted(survivor.lot))


class Drive(Command, frozen=True):
    who: tuple[int, ...]
    to: int

    def plan(self, game: State) -> Preview:
        (party, _), rules = travellers(game, self.who), game.rules.machines
        car = _car_on(game, party[0].lot, running=True)
        if len(party) > rules.seats:
            raise Refusal(RefusalReason.TOO_MANY, most=rules.seats)
        distance = game.roads.distances(car.lot)[real_lot(game, self.to)]
        if not distance:
            raise Refusal(RefusalReason.ALREADY_HERE)
        per_fuel = max(1, rules.lots_per_fuel + game.shared_stats.get("car_range", 0))
        fuel = max(0, -(-(distance - car.range) // per_fuel))
        return order(
            game,
            party,
            Driving(self.who, self.to, car.range + fuel * per_fuel - distance),
            ap=0,
            cost={"fuel": fuel},
            lot=self.to,
            stops=(self.to,),
            sounds=(Sound(rules.engine_noise),),
            ambush=ambush_chance(game, self.to, party, Activity.ENTERING),
        )


class Driving(Step, frozen=True):
    who: tuple[int, ...]
    to: int
    range_left: int

    def run(self, game: State) -> None:
        party, _ = travellers(game, self.who)
        car = _car_on(game, party[0].lot, running=True)
        car.lot, car.range = self.to, self.range_left
        relocate(game, party, self.to, "drive")
        risk_ambush(game, self.to, party, Activity.ENTERING)
        make_noise(game, self.to, game.rules.machines.engine_noise)
