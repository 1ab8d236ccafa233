"""Says when the hordes come, and which way one will walk."""

from game.sunset.components import Attack
from game.sunset.rules.attacks import marching_packs, source_of, ways_to
from game.sunset.state import State


def horde_night(game: State, number: int) -> int:
    """Returns the night of a horde, counted from 1. The seed alone decides it."""
    rules = game.rules.night
    if (number - 1) * rules.horde_every < game.group.hordes_foretold_on:
        return number * rules.horde_every
    varies = min(rules.horde_varies, (rules.horde_every - 1) // 2)
    return number * rules.horde_every + game.streams.fixed("horde", number).between(-varies, varies)


def next_horde(game: State) -> int:
    """Returns the number of the horde that comes next, or tonight."""
    number = max(1, game.clock.day // game.rules.night.horde_every)
    while horde_night(game, number) < game.clock.day:
        number += 1
    return number


def next_horde_night(game: State) -> int:
    return horde_night(game, next_horde(game))


def horde_route(game: State, entity: int) -> tuple[int, ...]:
    """Returns the lots that a horde has yet to walk. Any other attack has none."""
    attack, start = game.world.get(entity, Attack), source_of(game, entity)
    marches = attack.horde and not game.clock.dark and marching_packs(game, entity)
    if not marches or start not in ways_to(game, attack.target):
        return ()
    return tuple(game.roads.path(start, attack.target, lambda lot: lot not in game.held)[:-1])
