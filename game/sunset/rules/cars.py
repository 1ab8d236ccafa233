"""Finds the cars on a lot."""

from game.engine.commands import Refusal
from game.sunset.components import Car
from game.sunset.refusals import RefusalReason
from game.sunset.state import State


def cars_by_lot(game: State) -> dict[int, list[Car]]:
    """On each lot, the one that would go farthest first."""
    cars: dict[int, list[Car]] = {}
    for _, car in sorted(game.world.query(Car), key=lambda pair: (not pair[1].running, -pair[1].range)):
        cars.setdefault(car.lot, []).append(car)
    return cars


def require_car(game: State, lot: int, **wanted: bool) -> Car:
    for car in cars_by_lot(game).get(lot, ()):
        if all(getattr(car, name) == value for name, value in wanted.items()):
            return car
    raise Refusal(RefusalReason.NO_CAR)
