"""Makes, moves, merges, splits and kills packs of enemies."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.engine.world import Position
from game.sunset.components import Attacking, Enemy, Pack
from game.sunset.events import DeadArrived, Gained, LaidToRest, RevenantLaidToRest
from game.sunset.rules.enemies import are_living, are_on_guard, eagerness_order, kinds_in, packs_on
from game.sunset.rules.knowledge import forget_unwatched
from game.sunset.rules.supplies import deliver, store_at
from game.sunset.rules.triggers import lot_triggers, schedule_triggers
from game.sunset.state import State


def add_pack(game: State, lot: int, members: Iterable[Enemy], attacking: Attacking | None = None) -> int:
    pack = Pack(sorted(members, key=lambda each: eagerness_order(game, each.kind)))
    entity = game.world.create(Position(lot), pack, *([attacking] if attacking else []))
    forget_unwatched(game, lot)
    return entity


def spawn_pack(game: State, lot: int, members: Iterable[Enemy]) -> None:
    """Puts new enemies on the nearest unheld lot. If the whole city is held, there is no room for them."""
    if (where := game.nearest_unheld(lot)) is not None:
        add_pack(game, where, members)
        merge_surplus(game, where)


def move_pack(game: State, pack: int, lot: int) -> None:
    if (start := game.world.lot_of(pack)) != lot:
        game.world.move(pack, lot)
        forget_unwatched(game, start)
        forget_unwatched(game, lot)
        if game.people_on(lot):
            game.emit(DeadArrived(lot, kinds_in(game, [pack])))


def idle_packs(game: State, lot: int) -> list[int]:
    """Returns the packs on a lot that neither attack nor guard it, the smallest first."""
    return [
        entity
        for entity, pack in packs_on(game, lot).items()
        if not (game.world.has(entity, Attacking) or are_on_guard(game, pack.kinds))
    ]


def size_of(game: State, pack: int) -> int:
    return len(game.world.get(pack, Pack).members)


def merge_packs(game: State, pack: int, into: int) -> None:
    joining, joined = game.world.get(pack, Pack), game.world.get(into, Pack)
    joined.members = sorted(joined.members + joining.members, key=lambda it: eagerness_order(game, it.kind))
    joined.lured_on = max(joined.lured_on, joining.lured_on)
    game.world.delete(pack)


def merge_smallest(game: State, packs: Sequence[int], most: int, up_to: int = 0) -> None:
    """Merges the two smallest while there are more than `most`, or the two come to `up_to` or fewer.

    The living and the dead never mix. A faction's raid stays apart until it sets out, or it would be lost.
    """
    raids = {faction.raiders for faction in game.factions.values()}
    apart = [pack for pack in packs if pack in raids and not game.world.has(pack, Attacking)]
    packs, most = [pack for pack in packs if pack not in apart], most - len(apart)
    living = [pack for pack in packs if are_living(game, kinds_in(game, [pack]))]
    dead = [pack for pack in packs if pack not in living]
    for side in (living, dead):
        while len(side) > 1:
            side.sort(key=lambda pack: size_of(game, pack))
            if len(living) + len(dead) <= most and size_of(game, side[0]) + size_of(game, side[1]) > up_to:
                break
            merge_packs(game, side[0], side[1])
            del side[0]


def merge_surplus(game: State, lot: int) -> None:
    on_guard = sum(are_on_guard(game, pack.kinds) for pack in packs_on(game, lot).values())
    merge_smallest(game, idle_packs(game, lot), game.rules.packs.most - on_guard)


def split_pack(game: State, pack: int, count: int) -> int:
    """Makes an idle pack of some of its members, each kind in proportion, and returns that.

    `count` is at least 1, and less than the whole.
    """
    whole = game.world.get(pack, Pack)
    leaving, whole.members = share_out(whole.members, count)
    part = add_pack(game, game.world.lot_of(pack), leaving)
    game.world.get(part, Pack).lured_on = whole.lured_on
    return part


T = TypeVar("T")


def share_out(members: Sequence[T], count: int) -> tuple[list[T], list[T]]:
    """Returns so many members, picked at even steps, and then the rest."""
    picked = {index * len(members) // count for index in range(count)}
    return (
        [each for index, each in enumerate(members) if index in picked],
        [each for index, each in enumerate(members) if index not in picked],
    )


def take_enemies(game: State, packs: Iterable[int], kinds: Iterable[str]) -> list[Enemy]:
    """Takes one enemy of each of these kinds out of the packs. A pack that is left empty is gone."""
    wanted, taken = Counter(kinds), list[Enemy]()
    for entity in packs:
        pack, staying = game.world.get(entity, Pack), list[Enemy]()
        for member in pack.members:
            (taken if wanted[member.kind] > 0 else staying).append(member)
            wanted[member.kind] -= 1
        pack.members = staying
        if not staying:
            lot = game.world.lot_of(entity)
            game.world.delete(entity)
            forget_unwatched(game, lot)
    return taken


def kill_enemies(game: State, packs: Sequence[int], lot: int, count: int | None = None) -> int:
    """Kills these packs, or the first so many in them, and says how many. What they had falls on `lot`."""
    killed = take_enemies(game, packs, kinds_in(game, packs)[:count])
    schedule_triggers(game, lot_triggers(game, "death", lot, [it.kind for it in killed], building=False))
    for enemy in killed:
        if enemy.revenant and game.setup.revenant:
            game.emit(RevenantLaidToRest(game.setup.revenant))
        if enemy.remains:
            game.emit(LaidToRest(enemy.remains.who))
            enemy.remains.pack.empty_into(store_at(game, lot))
        if drops := game.content.enemies[enemy.kind].drops:
            deliver(game, lot, Gained("fight", dict(drops)))
    return len(killed)
