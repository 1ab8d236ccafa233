"""Brings a horde into the city some days ahead, and marches it to its target."""

from game.city.clock import Phase
from game.engine.world import Processor
from game.sunset.components import Attack, Enemy
from game.sunset.content.rules import nth
from game.sunset.events import HordeMarched, HordeTurned
from game.sunset.rules.attacks import (
    absorb_other_attack,
    announce_attack,
    announced_attacks,
    join_attack,
    largest_squad,
    marching_packs,
    turn_horde,
    ways_to,
)
from game.sunset.rules.enemies import kinds_in, random_enemy_kind
from game.sunset.rules.hordes import horde_aim, horde_route, next_horde, next_horde_night, turns_to_march
from game.sunset.rules.knowledge import observe_lot
from game.sunset.rules.lures import can_be_lured
from game.sunset.rules.packs import add_pack, idle_packs, kill_enemies, move_pack, size_of
from game.sunset.rules.volleys import traps_left_after
from game.sunset.state import Moment, State

_TURNS_A_LOT = 2


class HordeSightingSystem(Processor):
    """Puts the next horde on the city's edge, as far from its target as it can walk in time."""

    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        rules, night = game.rules.night, next_horde_night(game)
        sighted = any(it.horde and it.night == night for _, it in game.world.query(Attack))
        due = night - game.clock.day <= rules.horde_warning and night < game.army_day
        if sighted or not due or game.clock.phase is not Phase.MORNING:
            return
        dice = game.dice("horde")
        target = dice.pick(game.border() or [largest_squad(game)])
        ways = {lot: far for lot, far in ways_to(game, target).items() if lot not in game.held}
        empty = [lot for lot in ways if not game.people_on(lot)] or list(ways)
        edge = [lot for lot in empty if game.town.layout.on_edge(lot)] or empty
        if not edge:
            return
        walk = 1 + turns_to_march(game, night) // _TURNS_A_LOT
        start = min(dice.shuffled(edge), key=lambda lot: abs(ways[lot] - walk))
        size = nth(rules.hordes, next_horde(game) - 1)
        attack = Attack(night, target, len(rules.waves), horde=True, room=size * rules.horde_growth // 100)
        entity = game.world.create(attack)
        for wave, share in enumerate(rules.waves, 1):
            kinds = [random_enemy_kind(game, dice) for _ in range(round(size * share / sum(rules.waves)))]
            if kinds:
                join_attack(game, entity, add_pack(game, start, map(Enemy, kinds)), wave)
        if marching_packs(game, entity):
            announce_attack(game, entity)
            absorb_other_attack(game, entity)


class HordeMarchSystem(Processor):
    """Moves each horde along its route, so that it stands at its target by that night's evening."""

    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        for entity, attack in announced_attacks(game).items():
            if (
                attack.horde
                and marching_packs(game, entity)
                and (left := turns_to_march(game, attack.night)) > 0
            ):
                self._aim(game, entity, attack)
                while (
                    marching_packs(game, entity)
                    and len(route := horde_route(game, entity)) > (left - 1) // _TURNS_A_LOT
                ):
                    self._step(game, entity, attack, route[0])

    def _aim(self, game: State, entity: int, attack: Attack) -> None:
        target, by_noise = horde_aim(game, entity)
        if target != attack.target:
            game.emit(HordeTurned(target, by_noise))
            turn_horde(game, entity, target)

    def _step(self, game: State, entity: int, attack: Attack, lot: int) -> None:
        for pack in marching_packs(game, entity):
            move_pack(game, pack, lot)
        observe_lot(game, lot)
        traps, room = game.buildings[lot].traps, attack.room
        trapped = kill_enemies(game, marching_packs(game, entity), lot, sum(traps))
        traps[:] = traps_left_after(traps, trapped)
        for pack in idle_packs(game, lot) if marching_packs(game, entity) else ():
            if size_of(game, pack) <= attack.room and can_be_lured(game, kinds_in(game, [pack])):
                attack.room -= size_of(game, pack)
                join_attack(game, entity, pack)
        game.emit(HordeMarched(lot, room - attack.room, trapped))
