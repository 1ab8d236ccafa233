"""Finds and spends what a squad can draw on: its lot's pile, its packs and, near home, the stock."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.sunset.components import Gear, Store
from game.sunset.content.stats import Resource
from game.sunset.events import Gained, GearFailed
from game.sunset.refusals import RefusalReason
from game.sunset.state import State
from game.sunset.survivor import Survivor


def stores_at(game: State, lot: int) -> list[Store]:
    """Returns the stores within reach of a lot, in the order in which they are spent."""
    stores = [game.buildings[lot].pile, *[survivor.pack for survivor in game.people_on(lot)]]
    return [*stores, game.group.stock] if lot in game.supply else stores


def store_at(game: State, lot: int) -> Store:
    """Returns the store into which things found on this lot go."""
    return game.group.stock if lot in game.supply else game.buildings[lot].pile


@cached_per_state
def available(game: State, lot: int, resource: Resource) -> int:
    return sum([store.count(resource) for store in stores_at(game, lot)])


def require_resources(game: State, lot: int, cost: Mapping[Resource, int]) -> None:
    for resource, need in cost.items():
        if (have := available(game, lot, resource)) < need:
            raise Refusal(RefusalReason.LACKS, resource=resource, need=need, have=have)


def spend(game: State, lot: int, resource: Resource, wanted: int) -> int:
    """Spends as much of it as there is, and says how much that was."""
    spent = 0
    for store in stores_at(game, lot):
        spent += store.take(resource, wanted - spent)
    return spent


def new_gear(game: State, kind: str, *, found: bool = True) -> Gear:
    item = game.content.items.get(kind)
    broken = found and item is not None and item.repairable
    return Gear(game.world.new_id(), kind, 0 if broken else game.content.gear[kind].durability)


def deliver(game: State, lot: int, haul: Gained) -> None:
    if haul.resources or haul.gear:
        store = store_at(game, lot)
        for resource, amount in haul.resources.items():
            store.add(resource, amount)
        store.gear += [new_gear(game, kind) for kind in haul.gear]
        game.emit(haul if lot in game.supply else replace(haul, pile=lot))


class StoredGear(Struct, frozen=True):
    """Holds a piece of gear, and says where it is."""

    gear: Gear
    store: Store
    holder: Survivor | None = None


@cached_per_state
def gear_at(game: State, lot: int) -> list[StoredGear]:
    stored = [
        StoredGear(gear, survivor.pack, survivor)
        for survivor in game.people_on(lot)
        for gear in survivor.pack.gear
    ]
    shared = [game.buildings[lot].pile, *([game.group.stock] if lot in game.supply else [])]
    return stored + [StoredGear(gear, store) for store in shared for gear in store.gear]


def require_gear(game: State, lot: int, gear_id: int) -> StoredGear:
    for stored in gear_at(game, lot):
        if stored.gear.id == gear_id:
            return stored
    raise Refusal(RefusalReason.NONSENSE)


def remove_gear(game: State, stored: StoredGear) -> Gear:
    stored.store.gear.remove(stored.gear)
    return stored.gear


def wear_gear(game: State, stored: StoredGear) -> None:
    """Uses gear once. A weapon or a machine breaks and can be repaired; anything else is used up."""
    gear = stored.gear
    gear.durability -= 1
    weapon, item = game.content.weapons.get(gear.kind), game.content.items.get(gear.kind)
    if (weapon and weapon.kind == "thrown") or (item and not item.repairable and not gear.durability):
        remove_gear(game, stored)
    elif not gear.durability:
        game.emit(GearFailed(stored.holder.id if stored.holder else None, gear.kind, "broke"))


def food_eaten(game: State, eaters: int) -> int:
    """Returns a day's Food for this many who draw on the stock."""
    return eaters - eaters * max(0, min(100, game.group_stat("rations"))) // 100


def food_days(game: State) -> int:
    food = game.group.stock.count("food") + sum(each.pack.count("food") for each in game.survivors.values())
    return food // max(1, food_eaten(game, len(game.survivors)))
