"""Brings new packs into the city at night, moves some towards the survivors, and merges those that crowd."""

from game.engine.world import Position, Processor
from game.sunset.components import Enemy, Pack
from game.sunset.events import DeadArrived
from game.sunset.rules.enemies import (
    enemies_on,
    kinds_in,
    random_enemy_kind,
    speed_of,
    step_towards,
    with_a_rare_kind,
)
from game.sunset.rules.knowledge import forget_unwatched
from game.sunset.rules.packs import add_pack, idle_packs, merge_smallest, move_pack, size_of
from game.sunset.state import Moment, State


def _followers(game: State) -> dict[int, int]:
    """Returns the next lot of each pack that a leader draws towards it."""
    steps: dict[int, int] = {}
    for _, position, led in game.world.query(Position, Pack):
        if reach := max(game.content.enemies[kind].leads for kind in led.kinds):
            for lot in list(game.roads.around(position.lot, reach))[1:]:
                step = step_towards(game, lot, game.roads.distances(position.lot))
                moving = [
                    pack for pack in idle_packs(game, lot) if speed_of(game.content, kinds_in(game, [pack]))
                ]
                steps |= dict.fromkeys(moving, step)
    return steps


class EnemyMovementSystem(Processor):
    moment = Moment.SMALL_HOURS

    def run(self, game: State) -> None:
        self._enter(game)
        to_the_living = game.roads.spread([*game.held, *(person.lot for person in game.survivors.values())])
        drifting = [
            (pack, step_towards(game, lot, to_the_living))
            for lot in game.buildings
            for pack in idle_packs(game, lot)
            if speed_of(game.content, kinds_in(game, [pack]))
            and game.dice("drift", lot).percent(game.rules.night.drift)
        ]
        for pack, lot in (dict(drifting) | _followers(game)).items():
            there = len(enemies_on(game, lot))
            if not there or there + size_of(game, pack) <= game.rules.packs.full:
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
            if game.clock.day >= game.rules.packs.rare_from:
                kinds = tuple(with_a_rare_kind(game, kinds, game.dice("rare", lot)))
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
