"""Moves the enemies after each turn, and brings new ones at dawn."""

from game.engine.world import Processor
from game.frost.rules.boons import stat
from game.frost.rules.enemies import (
    remove,
    spawn_random,
)
from game.frost.state import Moment, State


class EnemiesArrive(Processor):
    """In a full city, the one farthest from you makes room."""

    moment = Moment.DAWN

    def run(self, game: State) -> None:
        rules, stream = game.rules.enemies, game.streams["enemies"]
        if stream.percent(rules.arrive):
            spawn_random(game, stream)
        if len(game.foes) > rules.most:
            distances = game.streets.distances(game.survivor.lot)
            remove(game, max(game.foes, key=lambda entity: distances[game.foes[entity].lot]))


class EnemiesMove(Processor):
    moment = Moment.PROWL

    def run(self, game: State) -> None:
        rules, stream, you = game.rules.enemies, game.streams["enemies"], game.survivor.lot
        distances, stealth = game.streets.distances(you), stat(game, "stealth")
        for foe in game.foes.values():
            hunting, foe.shaken_off = not foe.shaken_off, max(0, foe.shaken_off - 1)
            if foe.lot == you or not stream.percent(rules.prowl):
                continue
            enemy = game.content.enemies[foe.kind]
            drawn = rules.fire_draws * (game.here.fire > 0 and not enemy.beast)
            if hunting and distances[foe.lot] <= enemy.senses + drawn - stealth:
                lots = game.streets.path(foe.lot, you)[:1]
            else:
                lots = [lot for lot in game.streets.neighbours[foe.lot] if lot != you]
            if enemy.beast and not enemy.fearless:
                lots = [lot for lot in lots if not game.sectors[lot].fire]
            if lots:
                foe.lot = stream.pick(lots)
