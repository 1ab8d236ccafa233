"""Moves the survivor, and prices a move."""

from typing import Literal

from game.frost.components import Overloaded, Visited
from game.frost.events import Moved
from game.frost.rules.boons import available_boons
from game.frost.rules.conditions import context_for
from game.frost.rules.weather import weather_today
from game.frost.state import State


def move_energy(game: State) -> int:
    rules = game.rules.turn
    return weather_today(game).pick(rules.move_energy) * (
        rules.overloaded if game.world.has(game.you, Overloaded) else 1
    )


def walks_in_blizzards(game: State) -> bool:
    """Returns whether a blizzard would leave the free move, counting what works only during one."""
    context = context_for(game)
    return (
        sum(
            boon.grants.get("snowshoes", 0)
            for boon in available_boons(game, ()).values()
            if context.allows([it for it in boon.when if it.of != "blizzard"])
        )
        > 0
    )


def move_survivor(game: State, to: int, how: Literal["walk", "ice", "flee"]) -> None:
    game.emit(Moved(game.lot, to, how))
    game.survivor.came_from = game.lot
    game.world.move(game.you, to)
    game.world.add(game.sector_entity(to), Visited())
