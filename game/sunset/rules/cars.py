"""Finds the cars on a lot."""

from game.engine.commands import Refusal
from game.sunset.components import Car
from game.sunset.refusals import RefusalReason
from game.sunset.state import State


def cars_on(game: State, lot: int) -> list[tuple[int, Car]]:
    """Returns the cars on a lot with their entities, the one that would go farthest first."""
    return sorted(game.world.at(lot, Car), key=lambda row: (not row[1].running, -row[1].range))


def require_car(game: State, lot: int, **wanted: bool) -> tuple[int, Car]:
    """Returns the best car on the lot whose fields are as wanted, or refuses."""
    for entity, car in cars_on(game, lot):
        if all(getattr(car, name) == value for name, value in wanted.items()):
            return entity, car
    raise Refusal(RefusalReason.NO_CAR)
