"""Lights and puts out the fire of a sector."""

from game.frost.components import Fire
from game.frost.events import FireDoused, FireLit
from game.frost.state import State


def fire_warmth(game: State, lot: int) -> int:
    fire = game.world.by_lot(Fire).get(lot)
    return fire.warmth if fire else 0


def light_fire(game: State, warmth: int) -> None:
    """Lights a fire where the survivor is, unless as good a fire burns there already."""
    if warmth > fire_warmth(game, game.lot):
        game.world.add(game.sector_entity(game.lot), Fire(warmth))
        game.emit(FireLit(game.lot, warmth))


def douse_fire(game: State) -> None:
    for sector, _ in game.world.at(game.lot, Fire):
        game.world.remove(sector, Fire)
        game.emit(FireDoused(game.lot))
