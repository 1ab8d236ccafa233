"""Spawns enemies, and says which of them the survivor can see."""

from game.engine.memo import cached_per_state
from game.engine.streams import Stream
from game.engine.world import Position
from game.frost.components import Enemy
from game.frost.content.definitions import EnemyDefinition, EnemyMove
from game.frost.rules.boons import stat
from game.frost.rules.weather import weather_today
from game.frost.state import State


def definition_of(game: State, enemy: int) -> EnemyDefinition:
    return game.content.enemies[game.world.get(enemy, Enemy).kind]


def move_of(game: State, enemy: int) -> EnemyMove:
    return definition_of(game, enemy).move(game.world.get(enemy, Enemy).move)


def draw_move(game: State, enemy: int) -> None:
    state, moves = game.world.get(enemy, Enemy), list(definition_of(game, enemy).moves)
    if moves:
        state.move = game.streams["enemy moves"].pick([it for it in moves if it != state.move] or moves)


def spawn(game: State, kind: str, lot: int) -> int:
    return game.world.create(Position(lot), Enemy(kind, game.content.enemies[kind].health))


def sight_range(game: State) -> int:
    reach = max(0, game.rules.turn.sight + stat(game, "sight"))
    return reach // 2 if weather_today(game).blizzard else reach


@cached_per_state
def visible_enemies(game: State) -> list[tuple[int, Position, Enemy]]:
    reach, distances = sight_range(game), game.map.ways.distances(game.lot)
    return [
        (entity, position, enemy)
        for entity, position, enemy in game.world.query(Position, Enemy)
        if distances[position.lot] <= (0 if game.content.enemies[enemy.kind].hidden else reach)
    ]


def visible_kinds_on(game: State, lot: int) -> tuple[str, ...]:
    return tuple(enemy.kind for _, position, enemy in visible_enemies(game) if position.lot == lot)


def spawn_random(game: State, stream: Stream) -> None:
    nearest, farthest = game.rules.enemies.arrive_at
    lots = [lot for lot, far in game.streets.distances(game.lot).items() if nearest <= far <= farthest]
    kinds = {
        name: enemy.weight
        for name, enemy in game.content.enemies.items()
        if enemy.weight and enemy.first_day <= game.clock.day
    }
    if lots and kinds:
        spawn(game, stream.weighted(kinds), stream.pick(lots))
