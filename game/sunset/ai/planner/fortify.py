"""Proposes barricades, traps and lures against the coming attacks."""

from collections.abc import Iterator, Sequence

from game.sunset.actions.barricade import Barricade
from game.sunset.actions.floodlight import Floodlight
from game.sunset.actions.mount import Mount
from game.sunset.actions.set_trap import SetTrap
from game.sunset.actions.walk import Walk
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.ai.planner.travel import next_leg
from game.sunset.ai.shore_up import ShoreUp
from game.sunset.rules.hold_estimate import HoldsManned
from game.sunset.view import SurvivorView

CAPTURE_RESERVE = 5
"""This many Materials are not spent on walls until an attack is in doubt."""
_USUAL_WALL = 25
_NEARLY_FULL = 8
"""A wall this near to its limit is left, since more work would be partly wasted."""
_WALL_PER_LOT = 3
"""A walk of one lot is weighed against this much missing barricade."""
_AMMO_TO_MOUNT = 5
"""A gun is mounted only with more Ammo than this."""
_GRAVE = 0.8
"""Tools and spare guns go to a wall that is less likely than this to hold with everyone behind it."""
_DESPERATE = 0.3
"""Below this chance, the guns that people carry go to it too."""


def _shore_up(situation: Situation) -> Iterator[Move]:
    order = ShoreUp(situation.strategy.safe_night, situation.uses("lures"), situation.uses("barricades"))
    if plan := situation.preview(order):
        yield Move(order, Why.SHORE_UP, plan.lot)


def _works(situation: Situation, worker: SurvivorView, lot: int, holds: float) -> Iterator[Move]:
    """Yields the traps and guns that a held building has room for, and that the group can spare."""
    view, rules, held = situation.view, situation.rules.barricades, situation.view.lots[lot].held
    assert held
    spare_tool = worker.stat("free_traps") > 0 or situation.stock("tools") > situation.expanding
    if spare_tool and len(held.traps) < rules.traps and situation.stock("materials"):
        yield Move(SetTrap(worker.id), Why.SET_TRAP, lot)
    if situation.uses("firearms") and len(held.guns) < rules.guns:
        for gun in (*view.stock.gear, *(worker.pack.gear if holds < _DESPERATE else ())):
            weapon = situation.content.weapons.get(gun.kind)
            works = gun.durability and not gun.jammed
            if weapon and weapon.kind == "firearm" and works and weapon.ammo <= situation.stock("ammo"):
                yield Move(Mount(worker.id, gun.id), Why.MOUNT_GUN, lot)


def save_a_wall(situation: Situation) -> Iterator[Move]:
    """Proposes all that helps a wall which may well fall tonight: shoring up, then traps and guns."""
    for attack in situation.attacks_tonight if situation.uses("barricades") else ():
        due, lot = attack.waves > 1 or not situation.turns_left_today, attack.target
        if not due or (holds := situation.api.ask(HoldsManned(lot, attack.night))) >= _GRAVE:
            continue
        yield from _shore_up(situation)
        hands = [it for it in situation.able if it.ap and (not it.task or it.task.kind == "take")]
        for worker in sorted(hands, key=lambda it: (it.lot != lot, -it.bonus("trapping"))):
            if worker.lot == lot:
                yield from _works(situation, worker, lot, holds)
            elif work := next(_works(situation, worker, lot, holds), None):
                walk = situation.preview(Walk((worker.id,), lot))
                if walk and len(walk.stops) < worker.ap:
                    yield from (Move(leg, work.why, lot) for leg in next_leg(situation, [worker], lot))


def prepare(situation: Situation) -> Iterator[Move]:
    """Proposes shoring up on the evening of an attack, and from the morning against one in waves."""
    view = situation.view
    tonight = [it for it in view.attacks if it.night == view.day]
    if any(attack.waves > 1 for attack in tonight) or (tonight and not situation.turns_left_today):
        yield from _shore_up(situation)
    for attack in () if situation.turns_left_today else tonight:
        if attack.waves > 1:
            yield Move(Floodlight(attack.target), Why.FLOODLIGHT, attack.target)


def _lack(situation: Situation, lot: int) -> int:
    """Returns how much barricade a building is short of."""
    view, held = situation.view, situation.view.lots[lot].held
    if not (held and held.border):
        return 0
    threatened = any(attack.target == lot and attack.waves > 1 for attack in view.attacks)
    high = threatened or (situation.waits_for_army and lot in situation.strongholds)
    return min(held.most - _NEARLY_FULL, held.most if high else _USUAL_WALL) - held.barricade


def fortify(situation: Situation, people: Sequence[SurvivorView], *, may_walk: bool) -> Iterator[Move]:
    """Proposes work on the walls for the best builder of some idle people, with Materials to spare."""
    view, squad = situation.view, situation.squad(people)
    if (
        not situation.uses("barricades")
        or situation.stock("materials") <= CAPTURE_RESERVE * situation.expanding
    ):
        return
    builder, lot = view.survivors[squad.best("building")], squad.lot
    if _lack(situation, lot) > 0:
        yield Move(Barricade(builder.id, lot), Why.FORTIFY, lot)
    trap = SetTrap(squad.best("trapping", "free_traps"))
    awaited = any(attack.waves > 1 and lot in (attack.target, *attack.route) for attack in view.attacks)
    if awaited and situation.stock("tools") > 1 and not situation.ambush_price(trap):
        yield Move(trap, Why.FORTIFY, lot)
    if awaited and situation.uses("firearms") and situation.stock("ammo") > _AMMO_TO_MOUNT:
        yield from (Move(Mount(builder.id, gear.id), Why.FORTIFY, lot) for gear in view.stock.gear)
    distances = view.footways.distances(lot)
    weakest = max(view.held, key=lambda it: _lack(situation, it) - _WALL_PER_LOT * distances[it], default=lot)
    if may_walk and weakest not in view.squads() and _lack(situation, weakest) > 0 >= _lack(situation, lot):
        yield from (Move(leg, Why.FORTIFY, weakest) for leg in next_leg(situation, [builder], weakest))
