"""Moves the survivor, and prices a move."""

from typing import Literal

from game.frost.components import Overloaded, Visited
from game.frost.events import Moved
from game.frost.rules.weather import weather_today
from game.frost.state import State


def move_energy(game: State) -> int:
    rules = game.rules.turn
    return weather_today(game).pick(rules.move_energy) * (
        rules.overloaded if game.world.has(game.you, Overloaded) else 1
    )


def move_survivor(game: State, to: int, how: Literal["walk", "ice", "flee"]) -> None:
    game.emit(Moved(game.lot, to, how))
    game.survivor.came_from = game.lot
    game.world.move(game.you, to)
    game.world.add(game.sector_entity(to), Visited())
