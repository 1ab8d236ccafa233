"""Where the dead are. Danger is nothing but them, and noise."""

from collections.abc import Iterable

from game.engine.streams import Stream
from game.engine.world import Processor
from game.sunset.components import Remains, Zombie
from game.sunset.events import Gained, LaidToRest
from game.sunset.state import Moment, State
from game.sunset.systems.stores import deliver, store_at

MOST_DANGER = 100


def spawn(game: State, kind: str, lot: int) -> int:
    zombie = Zombie(kind, lot)
    entity = game.world.create(zombie)
    game.zombies[entity] = zombie
    game.dead_on[lot].add(entity)
    return entity


def any_kind(game: State, stream: Stream) -> str:
    return stream.weighted(game.shares)


def move(game: State, entity: int, lot: int) -> None:
    zombie = game.zombies[entity]
    game.dead_on[zombie.lot].remove(entity)
    game.dead_on[lot].add(entity)
    zombie.lot = lot


def remove(game: State, entity: int) -> None:
    game.dead_on[game.zombies.pop(entity).lot].remove(entity)
    game.world.delete(entity)


def kill(game: State, entities: Iterable[int], lot: int) -> None:
    """What they carried falls on the lot."""
    for entity in entities:
        if remains := game.world.find(entity, Remains):
            game.emit(LaidToRest(remains.who))
            remains.pack.empty_into(store_at(game, lot))
        if drops := game.content.enemies[game.zombies[entity].kind].drops:
            deliver(game, lot, Gained("fight", dict(drops)))
        remove(game, entity)


def disperse(game: State, entities: Iterable[int], near: int) -> None:
    """Leaves them on the nearest unheld lot, to be dealt with another day."""
    lot = game.nearest_unheld(near)
    for entity in entities:
        if lot is None:
            remove(game, entity)
        else:
            game.zombies[entity].massing = False
            move(game, entity, lot)


def in_order(game: State, entities: Iterable[int]) -> list[int]:
    """The most eager first. The kinds alone settle the order, so what was scouted tells who will come."""

    places, zombies = game.eagerness, game.zombies
    ranked = sorted([(places[zombies[it].kind], not zombies[it].massing, it) for it in entities])
    return [entity for _, _, entity in ranked]


def on_lot(game: State, lot: int) -> list[int]:
    return in_order(game, game.dead_on[lot])


def kinds_of(game: State, entities: Iterable[int]) -> tuple[str, ...]:
    return tuple([game.zombies[entity].kind for entity in entities])


def threat(game: State, kinds: Iterable[str]) -> int:
    return sum(map(game.threats.__getitem__, kinds))


def danger(game: State, lot: int, kinds: Iterable[str]) -> int:
    """Of a lot with these enemies on it."""
    return min(MOST_DANGER, threat(game, kinds) + game.town.noise.item(lot))


def step_towards(game: State, lot: int, distances: dict[int, int]) -> int:
    """The next lot on the way, or this one if a barricade is in it."""
    closer = (
        other
        for other in game.roads.neighbours[lot]
        if other not in game.held and distances[other] < distances[lot]
    )
    return next(closer, lot)


class DeadDrift(Processor):
    """New dead enter at the city's edge, and a few of all the dead shuffle towards the living."""

    moment = Moment.SMALL_HOURS

    def run(self, game: State) -> None:
        night, stream = game.rules.night, game.streams["night"]
        edge = [lot for lot in game.buildings if game.town.layout.on_edge(lot) and lot not in game.held]
        for _ in range(night.new_dead + game.clock.day // night.days_per_new_dead if edge else 0):
            spawn(game, any_kind(game, stream), stream.pick(edge))
        to_the_living = game.roads.spread([*game.held, *(person.lot for person in game.survivors.values())])
        for entity, zombie in game.zombies.items():
            if not zombie.massing and game.content.enemies[zombie.kind].speed and stream.percent(night.drift):
                move(game, entity, step_towards(game, zombie.lot, to_the_living))
