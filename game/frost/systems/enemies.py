"""Moves the enemies after each turn, and brings new ones at dawn."""

from game.engine.world import Position, Processor
from game.frost.components import Enemy, Fire, ShakenOff
from game.frost.rules.boons import stat
from game.frost.rules.enemies import spawn_random
from game.frost.state import Moment, State


class EnemySpawnSystem(Processor):
    """Brings a new enemy on some mornings. In a full city, the one farthest from the survivor leaves."""

    moment = Moment.DAWN

    def run(self, game: State) -> None:
        rules, stream = game.rules.enemies, game.streams["enemies"]
        if stream.percent(rules.arrive):
            spawn_random(game, stream)
        enemies, distances = game.world.query(Position, Enemy), game.streets.distances(game.lot)
        if len(enemies) > rules.most:
            farthest, _, _ = max(enemies, key=lambda row: distances[row[1].lot])
            game.world.delete(farthest)


class EnemyMovementSystem(Processor):
    """Moves some enemies by one street: towards the survivor if they sense them, and otherwise at random."""

    moment = Moment.ENEMY_TURN

    def run(self, game: State) -> None:
        world, rules, stream = game.world, game.rules.enemies, game.streams["enemies"]
        distances, stealth, fires = (
            game.streets.distances(game.lot),
            stat(game, "stealth"),
            world.by_lot(Fire),
        )
        for entity, position, enemy in world.query(Position, Enemy):
            if position.lot == game.lot or not stream.percent(rules.prowl):
                continue
            definition = game.content.enemies[enemy.kind]
            senses = definition.senses + rules.fire_draws * (game.lot in fires and not definition.beast)
            if distances[position.lot] <= senses - stealth and not world.has(entity, ShakenOff):
                lots = game.streets.path(position.lot, game.lot)[:1]
            else:
                lots = [lot for lot in game.streets.neighbours[position.lot] if lot != game.lot]
            if definition.beast and not definition.fearless:
                lots = [lot for lot in lots if lot not in fires]
            if lots:
                world.move(entity, stream.pick(lots))


class ShakenOffSystem(Processor):
    """Counts down the turns for which an enemy has lost the survivor's trail."""

    moment = Moment.ENEMY_TURN

    def run(self, game: State) -> None:
        for entity, shaken_off in game.world.query(ShakenOff):
            shaken_off.turns -= 1
            if not shaken_off.turns:
                game.world.remove(entity, ShakenOff)
