"""Restores worn weapons at dawn, with Materials that nothing else is waiting for."""

from game.engine.commands import Event
from game.sunset.components import Gear
from game.sunset.content.stats import Resource
from game.sunset.rules.supplies import available, spend
from game.sunset.state import State


class WeaponsRestored(Event, frozen=True):
    who: int
    gear: tuple[str, ...]
    cost: dict[Resource, int]


def restore_worn_weapons(game: State) -> None:
    at_home = (each for each in game.survivors.values() if each.able and each.supplied)
    technician = next((each for each in at_home if each.stat("restores_weapons") > 0), None)
    if technician is None:
        return
    rules, price, lot = game.rules.restoring, game.rules.machines.restore_cost, technician.lot
    kept: dict[Resource, int] = {"materials": rules.kept + _materials_for_captures(game)}
    paid_for = [(available(game, lot, it) - kept.get(it, 0)) // each for it, each in price.items() if each]
    worn = [gear for gear in _weapons_worth_carrying(game) if _is_worn(game, gear)]
    if not (restored := worn[: max(0, min([rules.most, *paid_for]))]):
        return
    for gear in restored:
        gear.durability, gear.jammed = game.content.weapons[gear.kind].durability, False
    cost = {it: spend(game, lot, it, each * len(restored)) for it, each in price.items() if each}
    game.emit(WeaponsRestored(technician.id, tuple(gear.kind for gear in restored), cost))


def _is_worn(game: State, gear: Gear) -> bool:
    return gear.durability <= min(
        game.rules.restoring.worn_at, game.content.weapons[gear.kind].durability - 1
    )


def _materials_for_captures(game: State) -> int:
    """Returns the price of all the captures that are ordered, and at least that of the dearest building."""
    prices = game.rules.capture.materials
    ordered = {each.task.target for each in game.survivors.values() if each.task and each.task.kind == "take"}
    unpaid = [lot for lot in ordered if game.buildings[lot].capture is None]
    return max(prices.small, prices.medium, prices.large, sum(prices[game.kind_at(it).size] for it in unpaid))


def _weapons_worth_carrying(game: State) -> list[Gear]:
    """Returns what those at home would carry if every weapon worked, the most powerful first."""
    table, people = game.content.weapons, [each for each in game.survivors.values() if each.supplied]
    packed = [gear for each in people for gear in each.pack.gear if gear.kind in table]
    given = [gear for gear in packed if gear.pinned]
    stocked = [gear for gear in game.group.stock.gear if gear.kind in table]
    loose = [gear for gear in packed + stocked if not gear.pinned and table[gear.kind].handed_out]
    loose.sort(key=lambda gear: (-table[gear.kind].power, -gear.durability, -table[gear.kind].durability))
    carried: list[Gear] = []
    for kind in ("melee", "firearm"):
        carried += [gear for gear in given + loose if table[gear.kind].kind == kind][: len(people)]
    return sorted(carried, key=lambda gear: -table[gear.kind].power)
