"""Says when the hordes come, and which way one will walk."""

from msgspec import Struct

from game.engine.commands import Query
from game.sunset.components import Attack
from game.sunset.rules.attacks import announced_attacks, largest_squad, marching_packs, source_of, ways_to
from game.sunset.state import State

_HEARING = 2  # lots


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


def turns_to_march(game: State, night: int) -> int:
    """Returns how many turns must end before the evening of that night."""
    return game.clock.first_turn_of(night + 1) - 1 - game.turn


def horde_route(game: State, entity: int, target: int | None = None) -> tuple[int, ...]:
    """Returns the lots that a horde has yet to walk, to `target` or to its own. Others have none."""
    attack, start = game.world.get(entity, Attack), source_of(game, entity)
    target = attack.target if target is None else target
    marches = attack.horde and not game.clock.dark and marching_packs(game, entity)
    if not marches or start not in ways_to(game, target):
        return ()
    return tuple(game.roads.path(start, target, lambda lot: lot not in game.held)[:-1])


def horde_aim(game: State, entity: int) -> tuple[int, bool]:
    """Returns the building that a horde will make for, and whether a noise draws it there.

    It turns towards a loud noise near it, or away from a target that it cannot attack.
    """
    target, here, noise = game.world.get(entity, Attack).target, source_of(game, entity), game.town.noise
    in_reach = [lot for lot in ways_to(game, here) if lot in game.held]
    if not in_reach:
        return largest_squad(game), False
    loudest = max(game.roads.around(here, _HEARING), key=noise.item)
    hears = noise.item(loudest) >= game.rules.night.horde_hears
    if not hears and target in in_reach:
        return target, False
    distances = game.roads.distances(loudest if hears else target)
    return min(in_reach, key=lambda lot: (distances[lot], lot != target)), hears


class HordeCourse(Struct, frozen=True):
    target: int
    route: tuple[int, ...]
    turned_by_noise: bool


class HordeCourses(Query[list[HordeCourse]], frozen=True):
    """Asks which way each horde will march if the turn ends now, with the noise that is on the map."""

    def answer(self, game: State) -> list[HordeCourse]:
        courses = []
        for entity, attack in announced_attacks(game).items():
            if attack.horde and marching_packs(game, entity) and turns_to_march(game, attack.night) > 0:
                target, by_noise = horde_aim(game, entity)
                route = horde_route(game, entity, target)
                courses.append(HordeCourse(target, route, by_noise and target != attack.target))
        return courses
