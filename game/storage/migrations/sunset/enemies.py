"""Gathers the single enemies of rules version 1 into packs, and puts every attacker on the map.

The figures and ids here are those of that release, whatever the content has become since.
"""

from collections import Counter, defaultdict
from typing import Any

from game.storage.migrations.state import State
from game.storage.migrations.sunset.streets import distances_from, neighbours_in

_OFF_MAP = -1
_FRESH_FOR = 6
_MOST_PACKS = 3
"""The least that a squad could take on was a third of a lot, so no pack is made larger than that needs."""
_SMALL_PACK = 4
_SIDES = dict.fromkeys(("walker", "crawler", "runner", "screamer", "brute", "riot", "turned"), "the dead") | {
    "raider": "the living",
    "gunman": "the living",
}
"""A mod's enemy could be of either side, so each such kind keeps to packs of its own."""
_EAGERNESS = {"raider": 4, "gunman": 3, "turned": 3, "runner": 2, "screamer": 1, "brute": -1, "crawler": -2}

Fields = dict[str, Any]


def make_packs(state: State) -> None:
    enemies, remains = dict(state.components.pop("Zombie")), dict(state.components.pop("Remains"))
    attack_of = {each: entity for entity, attack in state.rows("Attack") for each in attack["attackers"]}
    neighbours = neighbours_in(state.only("Town"))
    for _, attack in state.rows("Attack"):
        _bring_onto_map(state, attack, enemies, neighbours)
    crowds: dict[tuple[int, int | None], list[int]] = defaultdict(list)
    for entity, enemy in enemies.items():
        crowds[enemy["lot"], attack_of.get(entity)].append(entity)
    lured_on = {building["lot"]: building.pop("lured_on") for _, building in state.rows("Building")}
    for (lot, attack_id), crowd in crowds.items():
        for pack in _divided({entity: enemies[entity]["kind"] for entity in crowd}):
            members = [{"kind": enemies[it]["kind"], "remains": remains.get(it)} for it in pack]
            state.add(pack[0], "Pack", members=members, lured_on=0 if attack_id else lured_on[lot])
            state.add(pack[0], "Position", lot=lot)
            if attack_id:
                state.add(pack[0], "Attacking", attack=attack_id, wave=1)
    _keep_true_counts(state, enemies, {lot for lot, attack_id in crowds if attack_id}, neighbours)
    for _, attack in state.rows("Attack"):
        del attack["source"], attack["attackers"]
        attack.update(wave=int(attack.pop("begun")), lured_on=attack["night"] * attack.pop("lured"))


def _held_lots(state: State) -> set[int]:
    held = dict(state.rows("Held"))
    return {building["lot"] for entity, building in state.rows("Building") if entity in held}


def _bring_onto_map(
    state: State, attack: Fields, enemies: dict[int, Fields], neighbours: dict[int, list[int]]
) -> None:
    """Stands attackers on the lot nearest their target, but never on the survivors, who had no warning."""
    members = [member for _, member in state.rows("Member")]
    occupied = {member["lot"] for member in members}
    wanted = {it["task"]["target"] for it in members if it["task"] and it["task"]["kind"] != "operate"}
    distances, held = distances_from(attack["target"], neighbours), _held_lots(state)
    lot = min(
        (lot for lot in distances if lot not in held),
        key=lambda lot: (lot in occupied, distances[lot], lot in wanted, lot != attack["source"]),
        default=attack["target"],
    )
    for entity in attack["attackers"]:
        if entity in enemies and enemies[entity]["lot"] == _OFF_MAP:
            enemies[entity]["lot"] = lot


def _divided(kinds: dict[int, str]) -> list[list[int]]:
    """Deals a crowd out into even packs, each with its most eager first."""
    sides: dict[str, list[int]] = defaultdict(list)
    for entity in sorted(kinds, key=lambda it: (-_EAGERNESS.get(kinds[it], 0), kinds[it])):
        sides[_SIDES.get(kinds[entity], kinds[entity])].append(entity)
    packs: list[list[int]] = []
    for index, side in enumerate(sorted(sides.values(), key=len), 1):
        room = _MOST_PACKS - len(packs) - (len(sides) - index)
        count = max(1, min(room, -(-len(side) // _SMALL_PACK)))
        packs += [side[first::count] for first in range(count)]
    return packs


def _keep_true_counts(
    state: State, enemies: dict[int, Fields], attackers_on: set[int], neighbours: dict[int, list[int]]
) -> None:
    """A count used to stay on the map however wrong it became. Now one that is shown is always true."""
    turn, buildings, held = state.only("Clock")["turn"], dict(state.rows("Building")), _held_lots(state)
    occupied = {member["lot"] for _, member in state.rows("Member")}
    there: dict[int, Counter[str]] = defaultdict(Counter)
    for enemy in enemies.values():
        there[enemy["lot"]][enemy["kind"]] += 1
    for entity, intel in state.rows("Intel"):
        lot, counted = buildings[entity]["lot"], Counter(intel.pop("dead"))
        del intel["familiar"]
        if lot in attackers_on:
            intel["seen"] = turn
        elif intel["seen"] is not None and lot not in occupied:
            is_old = turn - intel["seen"] > _FRESH_FOR and held.isdisjoint(neighbours[lot])
            if is_old or counted != there[lot]:
                intel["seen"] = None


def keep_horde_nights(state: State) -> None:
    """Stops the seed from moving a horde that has come or been foretold, which would bring it twice."""
    state.only("Group")["hordes_foretold_on"] = state.day
