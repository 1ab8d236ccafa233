"""Creates, moves and kills enemies, and adds up the danger that they make."""

from collections.abc import Iterable, Sequence

from game.engine.streams import Stream
from game.engine.world import Position
from game.sunset.components import Enemy, Massing, Remains
from game.sunset.content import definitions
from game.sunset.events import Gained, LaidToRest
from game.sunset.rules.supplies import deliver, store_at
from game.sunset.rules.triggers import lot_triggers, schedule_triggers
from game.sunset.state import State

MOST_DANGER = 100


def spawn_enemy(game: State, kind: str, lot: int) -> int:
    return game.world.create(Position(lot), Enemy(kind))


def definition_of(game: State, enemy: int) -> definitions.Enemy:
    """Returns what the content says about this enemy's kind."""
    return game.content.enemies[game.world.get(enemy, Enemy).kind]


def random_enemy_kind(game: State, stream: Stream) -> str:
    return stream.weighted({kind: enemy.share for kind, enemy in game.content.enemies.items()})


def kill_enemies(game: State, entities: Sequence[int], lot: int) -> None:
    """Removes these enemies, and leaves what they carried on the lot."""
    schedule_triggers(game, lot_triggers(game, "death", lot, enemy_kinds(game, entities), building=False))
    for entity in entities:
        if remains := game.world.find(entity, Remains):
            game.emit(LaidToRest(remains.who))
            remains.pack.empty_into(store_at(game, lot))
        if drops := definition_of(game, entity).drops:
            deliver(game, lot, Gained("fight", dict(drops)))
        game.world.delete(entity)


def disperse_enemies(game: State, entities: Iterable[int], near: int) -> None:
    """Moves these enemies to the nearest unheld lot."""
    lot = game.nearest_unheld(near)
    for entity in entities:
        if lot is None:
            game.world.delete(entity)
        else:
            game.world.remove(entity, Massing)
            game.world.move(entity, lot)


def most_eager_first(game: State, entities: Iterable[int]) -> list[int]:
    """Sorts enemies by kind alone, so that what was scouted tells who will come first."""

    def place(entity: int) -> tuple[int, str, bool, int]:
        kind = game.world.get(entity, Enemy).kind
        return -game.content.enemies[kind].eagerness, kind, not game.world.has(entity, Massing), entity

    return sorted(entities, key=place)


def enemies_on(game: State, lot: int) -> list[int]:
    return most_eager_first(game, [entity for entity, _ in game.world.at(lot, Enemy)])


def enemy_kinds(game: State, entities: Iterable[int]) -> tuple[str, ...]:
    return tuple([game.world.get(entity, Enemy).kind for entity in entities])


def total_threat(game: State, kinds: Iterable[str]) -> int:
    return sum([game.content.enemies[kind].threat for kind in kinds])


def danger_with(game: State, lot: int, kinds: Iterable[str]) -> int:
    """Returns the danger of a lot with these enemies on it."""
    return min(MOST_DANGER, total_threat(game, kinds) + game.town.noise.item(lot))


def step_towards(game: State, lot: int, distances: dict[int, int]) -> int:
    """Returns the next lot on the way, or this lot if a held building bars the way."""
    closer = (
        other
        for other in game.roads.neighbours[lot]
        if other not in game.held and distances[other] < distances[lot]
    )
    return next(closer, lot)
