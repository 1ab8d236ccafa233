"""Brings new enemies into the city at night, and moves some towards the survivors."""

from game.engine.world import Position, Processor
from game.sunset.components import Enemy, Massing
from game.sunset.rules.enemies import random_enemy_kind, spawn_enemy, step_towards
from game.sunset.state import Moment, State


class EnemyMovementSystem(Processor):
    """Adds enemies at the city's edge, and moves a few of all the enemies towards the survivors."""

    moment = Moment.SMALL_HOURS

    def run(self, game: State) -> None:
        night, stream = game.rules.night, game.streams["night"]
        edge = [lot for lot in game.buildings if game.town.layout.on_edge(lot) and lot not in game.held]
        for _ in range(night.new_dead + game.clock.day // night.days_per_new_dead if edge else 0):
            spawn_enemy(game, random_enemy_kind(game, stream), stream.pick(edge))
        to_the_living = game.roads.spread([*game.held, *(person.lot for person in game.survivors.values())])
        for entity, position, enemy in game.world.query(Position, Enemy):
            free = game.content.enemies[enemy.kind].speed and not game.world.has(entity, Massing)
            if free and stream.percent(night.drift):
                game.world.move(entity, step_towards(game, position.lot, to_the_living))
