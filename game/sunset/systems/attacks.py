"""Marks, as the evening starts, the packs that have noticed the group. Nothing else comes at night."""

from game.city.clock import Phase
from game.engine.world import Processor
from game.sunset.components import Attack
from game.sunset.content.rules import nth
from game.sunset.events import CityRoused
from game.sunset.rolls import percent_of
from game.sunset.rules.attacks import (
    announce_attack,
    approaches,
    attack_on,
    attacks_tonight,
    join_attack,
    largest_squad,
    quietest_approach,
    release_attackers,
    wave_packs,
    ways_to,
)
from game.sunset.rules.ending import most_held
from game.sunset.rules.enemies import are_living, kinds_in, speed_of
from game.sunset.rules.packs import idle_packs, move_pack, size_of, split_pack
from game.sunset.state import Moment, State

_OVERSHOOT = 130
"""A pack joins whole unless that would make the attack more than this percent of its size."""


class AttackAnnouncementSystem(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        if game.clock.phase is not Phase.EVENING:
            return
        rules, day, held = game.rules.night, game.clock.day, len(game.held)
        size, count, reach = nth(rules.sizes, game.week), -(-held // rules.held_per_attack), rules.hearing
        if day >= rules.siege_from:
            count, reach = percent_of(held, rules.siege_share), len(game.buildings)
            size += rules.siege_size + most_held(game) * rules.siege_growth // 100
        _drop_stale_attacks(game)
        game.group.roused = game.rules.goal.by_holding and held >= game.rules.goal.buildings
        if game.group.roused:
            game.emit(CityRoused())
        if day + 1 >= game.army_day:
            _announce_waves(game, _place_of_last_stand(game), size + rules.last_size, hunts=True)
        elif not held:
            _announce_hunt(game, size)
        else:
            if game.group.roused and rules.roused_attacks:
                count, reach, target = rules.roused_attacks, len(game.buildings), _horde_target(game)
                _announce_waves(
                    game, _pick_target(game, reach) if target is None else target, size + rules.roused_size
                )
            count -= any(attack.waves > 1 for attack in attacks_tonight(game).values())
            for _ in range(count * (day >= rules.first_attack)):
                _announce_one_wave(game, size, reach)


def _drop_stale_attacks(game: State) -> None:
    """Ends the attacks that are past, and those of tonight whose building has fallen since."""
    for entity, attack in game.world.query(Attack):
        stranded = attack.night == game.clock.day and attack.target not in game.held
        if stranded and attack.horde and not game.held:
            attack.target, attack.hunts = largest_squad(game), True
        elif stranded or attack.night < game.clock.day:
            release_attackers(game, entity)
            game.world.delete(entity)


def _horde_target(game: State) -> int | None:
    return next((it.target for it in attacks_tonight(game).values() if it.horde), None)


def _place_of_last_stand(game: State) -> int:
    """Returns where the group meets the last night: behind its best wall, unless a horde has picked one."""
    if (target := _horde_target(game)) is not None:
        return target
    return max(game.border(), key=lambda lot: game.held[lot].barricade, default=largest_squad(game))


def _within_hearing(game: State, target: int, reach: int) -> list[int]:
    """Returns the idle packs of the dead that could come to a lot, the nearest first."""
    return [
        pack
        for lot, distance in ways_to(game, target, reach).items()
        for pack in reversed(idle_packs(game, lot))
        if not are_living(game, kinds := kinds_in(game, [pack]))
        and (distance <= 1 or speed_of(game.content, kinds))
    ]


def _dead_beside(game: State, lot: int) -> int:
    return len(kinds_in(game, _within_hearing(game, lot, 1)))


def _pick_target(game: State, reach: int) -> int | None:
    """Picks a building on the border that is not yet attacked, by the dead and the noise around it."""
    taken, noise = {attack.target for attack in attacks_tonight(game).values()}, game.town.noise
    weights = {
        lot: 1 + _dead_beside(game, lot) + sum(map(noise.item, (lot, *approaches(game, lot))))
        for lot in game.border()
        if lot not in taken and _within_hearing(game, lot, reach)
    }
    return game.dice("target").weighted(weights) if weights else None


def _gather(game: State, entity: int, wanted: int, reach: int, wave: int) -> None:
    """Brings the nearest packs up to an attack's target, until one of its waves has about so many."""
    target = game.world.get(entity, Attack).target
    coming = len(kinds_in(game, wave_packs(game, entity, wave)))
    for pack in _within_hearing(game, target, reach):
        if coming >= wanted:
            break
        if (coming + size_of(game, pack)) * 100 > wanted * _OVERSHOOT:
            pack = split_pack(game, pack, wanted - coming)
        coming += size_of(game, pack)
        if (start := game.world.lot_of(pack)) not in game.roads.around(target, 1):
            move_pack(game, pack, quietest_approach(game, target, start))
        join_attack(game, entity, pack, wave)


def _announce_one_wave(game: State, size: int, reach: int) -> None:
    if (target := _pick_target(game, reach)) is not None:
        entity = attack_on(game, target, game.clock.day)
        size += _dead_beside(game, target) * game.rules.night.neighbours_share // 100
        _gather(game, entity, size, reach, 1)
        announce_attack(game, entity)


def _announce_waves(game: State, target: int | None, size: int, *, hunts: bool = False) -> None:
    """Announces a great attack. A horde that is due there is part of it."""
    if target is not None:
        entity, shares = attack_on(game, target, game.clock.day), game.rules.night.waves
        attack = game.world.get(entity, Attack)
        attack.waves, attack.hunts = len(shares), hunts
        for wave, share in enumerate(shares, 1):
            _gather(game, entity, percent_of(size, share), len(game.buildings), wave)
        announce_attack(game, entity)


def _announce_hunt(game: State, size: int) -> None:
    """Sends the dead after a group that holds no building, unless a horde is after them already."""
    if not attacks_tonight(game):
        entity = attack_on(game, largest_squad(game), game.clock.day)
        game.world.get(entity, Attack).hunts = True
        _gather(game, entity, size, len(game.buildings), 1)
        announce_attack(game, entity)
