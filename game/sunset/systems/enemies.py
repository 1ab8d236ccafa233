"""Brings new packs into the city at night, moves some towards the survivors, and merges those that crowd."""

from game.engine.world import Processor
from game.sunset.components import Enemy
from game.sunset.events import DeadArrived
from game.sunset.rules.enemies import kinds_in, random_enemy_kind, speed_of, step_towards
from game.sunset.rules.knowledge import forget_unwatched
from game.sunset.rules.packs import add_pack, idle_packs, merge_smallest, move_pack
from game.sunset.state import Moment, State


class EnemyMovementSystem(Processor):
    moment = Moment.SMALL_HOURS

    def run(self, game: State) -> None:
        self._enter(game)
        to_the_living = game.roads.spread([*game.held, *(person.lot for person in game.survivors.values())])
        drifting = [
            (pack, step_towards(game, lot, to_the_living))
            for lot in game.buildings
            for pack in idle_packs(game, lot)
            if speed_of(game, kinds_in(game, [pack]))
            and game.dice("drift", lot).percent(game.rules.night.drift)
        ]
        for pack, lot in drifting:
            move_pack(game, pack, lot)
        for lot in game.buildings:
            self._crowd(game, lot)

    def _enter(self, game: State) -> None:
        night, dice = game.rules.night, game.dice("new_dead")
        edge = [lot for lot in game.buildings if game.town.layout.on_edge(lot) and lot not in game.held]
        left = night.new_dead + game.clock.day // night.days_per_new_dead
        while edge and left:
            size = min(left, dice.between(*game.rules.packs.arriving))
            kinds, lot = tuple([random_enemy_kind(game, dice) for _ in range(size)]), dice.pick(edge)
            add_pack(game, lot, map(Enemy, kinds))
            if game.people_on(lot):
                game.emit(DeadArrived(lot, kinds))
            left -= size

    def _crowd(self, game: State, lot: int) -> None:
        packs, rules = idle_packs(game, lot), game.rules.packs
        crowded = len(kinds_in(game, packs)) > rules.crowd
        merge_smallest(game, packs, min(rules.most, len(packs) - crowded))
        if len(idle_packs(game, lot)) < len(packs):
            forget_unwatched(game, lot)
