"""Creates, moves and kills enemies, and adds up the danger that they make."""

from collections.abc import Iterable

from game.engine.streams import Stream
from game.sunset.components import Remains, Zombie
from game.sunset.events import Gained, LaidToRest
from game.sunset.rules.supplies import deliver, store_at
from game.sunset.state import State

MOST_DANGER = 100


def spawn_enemy(game: State, kind: str, lot: int) -> int:
    zombie = Zombie(kind, lot)
    entity = game.world.create(zombie)
    game.zombies[entity] = zombie
    game.dead_on[lot].add(entity)
    return entity


def random_enemy_kind(game: State, stream: Stream) -> str:
    return stream.weighted(game.shares)


def move_enemy(game: State, entity: int, lot: int) -> None:
    zombie = game.zombies[entity]
    game.dead_on[zombie.lot].remove(entity)
    game.dead_on[lot].add(entity)
    zombie.lot = lot


def remove_enemy(game: State, entity: int) -> None:
    game.dead_on[game.zombies.pop(entity).lot].remove(entity)
    game.world.delete(entity)


def kill_enemies(game: State, entities: Iterable[int], lot: int) -> None:
    """What they carried falls on the lot."""
    for entity in entities:
        if remains := game.world.find(entity, Remains):
            game.emit(LaidToRest(remains.who))
            remains.pack.empty_into(store_at(game, lot))
        if drops := game.content.enemies[game.zombies[entity].kind].drops:
            deliver(game, lot, Gained("fight", dict(drops)))
        remove_enemy(game, entity)


def disperse_enemies(game: State, entities: Iterable[int], near: int) -> None:
    """Leaves them on the nearest unheld lot, to be dealt with another day."""
    lot = game.nearest_unheld(near)
    for entity in entities:
        if lot is None:
            remove_enemy(game, entity)
        else:
            game.zombies[entity].massing = False
            move_enemy(game, entity, lot)


def most_eager_first(game: State, entities: Iterable[int]) -> list[int]:
    """The most eager first. The kinds alone settle the order, so what was scouted tells who will come."""

    places, zombies = game.eagerness, game.zombies
    ranked = sorted([(places[zombies[it].kind], not zombies[it].massing, it) for it in entities])
    return [entity for _, _, entity in ranked]


def enemies_on(game: State, lot: int) -> list[int]:
    return most_eager_first(game, game.dead_on[lot])


def enemy_kinds(game: State, entities: Iterable[int]) -> tuple[str, ...]:
    return tuple([game.zombies[entity].kind for entity in entities])


def total_threat(game: State, kinds: Iterable[str]) -> int:
    return sum(map(game.threats.__getitem__, kinds))


def danger_with(game: State, lot: int, kinds: Iterable[str]) -> int:
    """Of a lot with these enemies on it."""
    return min(MOST_DANGER, total_threat(game, kinds) + game.town.noise.item(lot))


def step_towards(game: State, lot: int, distances: dict[int, int]) -> int:
    """The next lot on the way, or this one if a barricade is in it."""
    closer = (
        other
        for other in game.roads.neighbours[lot]
        if other not in game.held and distances[other] < distances[lot]
    )
    return next(closer, lot)
