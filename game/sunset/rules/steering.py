"""Moves the dead about with no roll, as the effects `gather`, `split` and `divert` do."""

from game.engine.commands import Event
from game.sunset.components import Attacking
from game.sunset.rules.attacks import attack_packs, attacks_tonight, ways_to
from game.sunset.rules.enemies import kinds_in
from game.sunset.rules.knowledge import observe_lot
from game.sunset.rules.lures import can_be_lured
from game.sunset.rules.packs import idle_packs, merge_surplus, move_pack, size_of, split_pack
from game.sunset.state import State


class DeadGathered(Event, frozen=True):
    reveals = True
    lot: int
    count: int


class DeadParted(Event, frozen=True):
    reveals = True
    lot: int
    count: int


class AttackDiverted(Event, frozen=True):
    lot: int
    count: int


def _followers(game: State, lot: int) -> list[int]:
    return [pack for pack in idle_packs(game, lot) if can_be_lured(game, kinds_in(game, [pack]))]


def gather_packs(game: State, lot: int, reach: int) -> None:
    """Brings to a lot every pack within reach that follows lures and is no part of an attack."""
    near = [other for other in ways_to(game, lot, max(0, reach)) if other != lot]
    packs = [pack for other in near for pack in _followers(game, other)]
    game.emit(DeadGathered(lot, len(kinds_in(game, packs))))
    for pack in packs:
        move_pack(game, pack, lot)
    merge_surplus(game, lot)
    observe_lot(game, lot)


def split_largest(game: State, lot: int, most: int) -> None:
    """Breaks up to half of the largest pack away, if the lot has room for one more."""
    packs, count = _followers(game, lot), 0
    if packs and len(idle_packs(game, lot)) < game.rules.packs.most:
        count = max(0, min(most, size_of(game, packs[-1]) // 2))
    if count:
        split_pack(game, packs[-1], count)
    game.emit(DeadParted(lot, count))
    observe_lot(game, lot)


def divert_attackers(game: State, lot: int, most: int) -> None:
    """Takes some of the dead out of tonight's attack on a building. They stay where they stand."""
    attacks = [entity for entity, it in attacks_tonight(game).items() if it.target == lot and not it.wave]
    packs = [pack for entity in attacks for pack in attack_packs(game, entity)]
    left, lots = max(0, most), sorted(set(map(game.world.lot_of, packs)))
    for pack in reversed(packs):
        if left and can_be_lured(game, kinds_in(game, [pack])):
            count = min(left, size_of(game, pack))
            if count < size_of(game, pack):
                split_pack(game, pack, count)
            else:
                game.world.remove(pack, Attacking)
            left -= count
    for where in lots:
        merge_surplus(game, where)
    game.emit(AttackDiverted(lot, max(0, most) - left))
