"""Unloads packs, hands gear out and picks things up, so that the player never has to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile

from game.sunset.components import Gear, Store
from game.sunset.content.stats import Resource
from game.sunset.events import Gained, LeftLying
from game.sunset.people import by_lot
from game.sunset.state import State
from game.sunset.survivor import Survivor


def sort_out_packs(game: State) -> None:
    stock = game.group.stock
    with game.read_only():
        supplied = [survivor for survivor in game.survivors.values() if survivor.supplied]
    for survivor in supplied:
        game.buildings[survivor.lot].pile.empty_into(stock)
        _unload(game, survivor)
    _hand_out(game, stock, supplied)
    for survivor in game.survivors.values():
        _drop_excess(game, survivor)
    away = (each for each in game.survivors.values() if each.able and each not in supplied)
    for lot, squad in by_lot(away).items():
        _pick_up(game, game.buildings[lot].pile, squad)


def report_left_lying(game: State) -> None:
    """Says what is still on the ground, wherever something was put there since the last such report."""
    news = takewhile(lambda it: not isinstance(it, LeftLying), (it.event for it in reversed(game.log)))
    for lot in sorted({it.pile for it in news if isinstance(it, Gained) and it.pile is not None}):
        pile = game.buildings[lot].pile
        if pile.resources or pile.gear:
            game.emit(LeftLying(lot, dict(pile.resources), tuple([it.kind for it in pile.gear])))


def trip_loads(
    game: State, squad: Sequence[Survivor], extras: Mapping[Resource, int]
) -> dict[Survivor, Counter[Resource]]:
    """Returns what each of a squad takes along on leaving the stock's reach."""
    rules, left = game.rules.carrying, Counter(game.group.stock.resources)
    loads = {survivor: Counter[Resource]() for survivor in squad}

    def load(porters: Sequence[Survivor], resource: Resource, wanted: int) -> None:
        for each in porters:
            room = min(each.room - loads[each].total(), each.room_for(resource) - loads[each][resource])
            taken = max(0, min(wanted, room, left[resource]))
            loads[each][resource] += taken
            left[resource] -= taken
            wanted -= taken

    for survivor in squad:
        load([survivor], "food", rules.food)
    for resource, amount in extras.items():
        load(squad, resource, amount)
    for survivor in squad:
        if gun := survivor.weapons.get("firearm"):
            load([survivor], "ammo", survivor.cap("ammo") * game.content.weapons[gun.kind].ammo)
    load(squad, "medicine", rules.medicine)
    for resource, supply in game.content.resources.items():
        if supply.packed:
            load(squad, resource, supply.packed)
    return loads


def pack_for_trip(game: State, squad: Sequence[Survivor], extras: Mapping[Resource, int]) -> None:
    for survivor, load in trip_loads(game, squad, extras).items():
        for resource, amount in load.items():
            survivor.pack.add(resource, game.group.stock.take(resource, amount))


def _load(store: Store, squad: Sequence[Survivor], resource: Resource, wanted: int) -> None:
    for survivor in squad:
        taken = store.take(resource, max(0, min(wanted, survivor.room_for(resource))))
        survivor.pack.add(resource, taken)
        wanted -= taken


def _give(gear: Gear, store: Store, survivor: Survivor) -> None:
    store.gear.remove(gear)
    survivor.pack.gear.append(gear)


def _put_down(gear: Gear, survivor: Survivor, store: Store) -> None:
    survivor.pack.gear.remove(gear)
    gear.pinned = False
    store.gear.append(gear)


def _unload(game: State, survivor: Survivor) -> None:
    """Puts all in the stock but what they fight with, what suits them, and what they were given."""
    stock, pack = game.group.stock, survivor.pack
    for resource in list(pack.resources):
        stock.add(resource, pack.resources.pop(resource))
    items = game.content.items
    for gear in list(pack.gear):
        item = items.get(gear.kind)
        useful = item.suits if item else gear in survivor.weapons.values()
        if not gear.works or not (useful or gear.pinned):
            _put_down(gear, survivor, stock)


def _hand_out(game: State, store: Store, people: Sequence[Survivor]) -> None:
    loose = [gear for gear in store.gear if gear.works and not gear.pinned]
    if not loose:
        return
    weapons = game.content.weapons
    fighters = sorted((each for each in people if each.able), key=lambda each: -each.levels["fighter"])
    queue = sorted(
        (gear for gear in loose if gear.kind in weapons), key=lambda gear: -weapons[gear.kind].power
    )
    for gear in queue:  # A weapon that is traded in joins the queue, for someone else.
        if weapons[gear.kind].handed_out and (traded_in := _hand_out_weapon(game, gear, store, fighters)):
            queue.append(traded_in)
    for gear in loose:
        item = game.content.items.get(gear.kind)
        if item and (skill := item.suits):
            takers = [
                each
                for each in fighters
                if each.room - item.slots >= game.rules.carrying.kept_free
                and all(owned.kind != gear.kind for owned in each.pack.gear)
            ]
            if takers:
                _give(gear, store, max(takers, key=lambda each: each.levels[skill]))


def _hand_out_weapon(game: State, gear: Gear, store: Store, fighters: Sequence[Survivor]) -> Gear | None:
    """Gives a weapon to the best fighter for whom it is a gain. Returns the one that it replaced."""
    weapons = game.content.weapons
    weapon = weapons[gear.kind]
    for fighter in fighters:
        own = fighter.weapons.get(weapon.kind)
        if own and (own.pinned or weapons[own.kind].power >= weapon.power):
            continue
        freed = weapons[own.kind].slots if own else 0
        if fighter.room + freed - weapon.slots >= (
            0 if weapon.kind == "melee" else game.rules.carrying.kept_free
        ):
            if own:
                _put_down(own, fighter, store)
            _give(gear, store, fighter)
            return own
    return None


def _pick_up(game: State, pile: Store, squad: Sequence[Survivor]) -> None:
    _hand_out(game, pile, squad)
    for gear in [gear for gear in pile.gear if not gear.pinned]:
        porter = max(squad, key=lambda each: each.room)
        # Far from home a broken weapon is not worth its slot, but a broken machine is.
        worth_it = gear.works or gear.kind in game.content.items
        if worth_it and porter.room >= game.content.gear[gear.kind].slots:
            _give(gear, pile, porter)
    for resource in game.content.resources:
        _load(pile, squad, resource, pile.count(resource))


def _drop_excess(game: State, survivor: Survivor) -> None:
    """Puts down what no longer fits. A pack can shrink, as when a hiking pack is given away."""
    pack = survivor.pack
    if not pack.resources and survivor.room >= 0:
        return
    floor = game.group.stock if survivor.supplied else game.buildings[survivor.lot].pile
    for resource in list(pack.resources):
        floor.add(resource, pack.take(resource, max(0, -survivor.room_for(resource))))
    while pack.gear and survivor.room < 0:
        _put_down(max(pack.gear, key=lambda gear: game.content.gear[gear.kind].slots), survivor, floor)
