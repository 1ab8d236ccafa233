"""Moves the survivor, and prices a move."""

from typing import Literal

from game.frost.events import Moved
from game.frost.rules.weather import weather_today
from game.frost.state import State


def move_energy(game: State) -> int:
    rules = game.rules.turn
    return weather_today(game).pick(rules.move_energy) * (
        rules.overloaded if "overloaded" in game.survivor.statuses else 1
    )


def move_survivor(game: State, to: int, how: Literal["walk", "ice", "flee"]) -> None:
    survivor = game.survivor
    game.emit(Moved(survivor.lot, to, how))
    survivor.came_from, survivor.lot = survivor.lot, to
    game.here.visited = True
