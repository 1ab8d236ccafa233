"""Spawns enemies, and says which of them the survivor can see."""

from game.engine.memo import cached_per_state
from game.engine.streams import Stream
from game.frost.components import Foe
from game.frost.content.definitions import Enemy
from game.frost.rules.boons import stat
from game.frost.rules.weather import weather_today
from game.frost.state import State


def definition_of(game: State, foe: int) -> Enemy:
    return game.content.enemies[game.foes[foe].kind]


def spawn(game: State, kind: str, lot: int) -> int:
    foe = Foe(kind, lot, game.content.enemies[kind].health)
    entity = game.world.create(foe)
    game.foes[entity] = foe
    return entity


def remove(game: State, entity: int) -> None:
    del game.foes[entity]
    game.world.delete(entity)


def sight_range(game: State) -> int:
    reach = max(0, game.rules.turn.sight + stat(game, "sight"))
    return reach // 2 if weather_today(game).blizzard else reach


@cached_per_state
def visible_enemies(game: State) -> dict[int, Foe]:
    reach, distances = sight_range(game), game.map.ways.distances(game.survivor.lot)
    return {
        entity: foe
        for entity, foe in game.foes.items()
        if distances[foe.lot] <= (0 if game.content.enemies[foe.kind].hidden else reach)
    }


def visible_kinds_on(game: State, lot: int) -> tuple[str, ...]:
    return (
        tuple(foe.kind for foe in visible_enemies(game).values() if foe.lot == lot)
        if game.foes_on(lot)
        else ()
    )


def spawn_random(game: State, stream: Stream) -> None:
    nearest, farthest = game.rules.enemies.arrive_at
    lots = [
        lot for lot, far in game.streets.distances(game.survivor.lot).items() if nearest <= far <= farthest
    ]
    kinds = {
        name: enemy.weight
        for name, enemy in game.content.enemies.items()
        if enemy.weight and enemy.first_day <= game.clock.day
    }
    if lots and kinds:
        spawn(game, stream.weighted(kinds), stream.pick(lots))
