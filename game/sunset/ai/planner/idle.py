"""Proposes uses for the action points of those who have no order."""

from collections.abc import Iterator, Sequence

from game.engine.commands import Command
from game.sunset.actions.broadcast import Broadcast
from game.sunset.actions.hotwire import Hotwire
from game.sunset.actions.open_street import OpenStreet
from game.sunset.actions.repair import Repair
from game.sunset.actions.repair_radio import RepairRadio
from game.sunset.actions.rummage import Rummage
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import Search
from game.sunset.actions.siphon import Siphon
from game.sunset.actions.treat import Treat
from game.sunset.actions.use_item import UseItem
from game.sunset.ai.planner.forage import cheap_fight
from game.sunset.ai.planner.fortify import CAPTURE_RESERVE, fortify
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.people import by_lot
from game.sunset.squad import Squad
from game.sunset.view import SurvivorView

_CHEAP, _CHEAP_FIGHT = 0.1, 0.3
"""Spare time is spent on a search, or a fight, only if its price is less than this."""
_WORTH_TREATING = 70
_MEDICINE_KEPT, _FUEL_WANTED, _FUEL_KEPT = 3, 3, 1
_FLIMSY = 4
"""A weapon that lasts no more fights than this is not worth restoring."""
_LOW_WILL, _ENOUGH_TO_CHEER = 70, 3
_LOW_WALL = 20
_LEVEL_TO_STUDY = 2
"""An item that teaches a skill is kept for someone at this level."""


def idle_moves(situation: Situation, idle: Sequence[SurvivorView]) -> Iterator[Move]:
    for lot, people in by_lot(idle).items():
        squad = situation.squad(people)
        yield from _treat(situation, squad)
        yield from fortify(situation, people, may_walk=not situation.expanding or len(people) == 1)
        yield from (Move(fight, Why.THIN_OUT, lot) for fight in cheap_fight(situation, people, _CHEAP_FIGHT))
        yield from _scout_nearby(situation, squad)
        searches = [
            Rummage(squad.best("valuables")),
            *([Search.by(squad)] if situation.loot(lot) > _CHEAP else []),
        ]
        safe = [it for it in searches if situation.ambush_price(it) < _CHEAP]
        yield from (Move(it, Why.SPARE_TIME, lot) for it in (*safe, *_use_equipment(situation, squad)))


def _scout_nearby(situation: Situation, squad: Squad) -> Iterator[Move]:
    unknown = [lot for lot in (squad.lot, *squad.next_door) if situation.view.lots[lot].enemies is None]
    for lot in unknown if situation.uses("scouting") else ():
        yield Move(Scout.by(squad, lot), Why.SCOUT, lot)


def _treat(situation: Situation, squad: Squad) -> Iterator[Move]:
    for patient in squad.present if situation.uses("medicine") else ():
        if patient.health <= _WORTH_TREATING and situation.stock("medicine") > _MEDICINE_KEPT:
            yield Move(Treat(squad.best("treating", "treats_serious"), patient.id), Why.TREAT, who=patient.id)


def _use_equipment(situation: Situation, squad: Squad) -> Iterator[Command]:
    unarmed = any(each.arms.melee <= each.bonus("melee") for each in situation.able)
    for command in squad.suggest(Siphon, Hotwire, Broadcast, RepairRadio, OpenStreet):
        match command:
            case Siphon() if situation.stock("fuel") < _FUEL_WANTED and situation.uses("cars"):
                yield command
            case Hotwire() if situation.stock("fuel") and situation.uses("cars"):
                yield command
            case OpenStreet(clear=False) if not situation.view.lots[command.to].held and situation.expanding:
                yield command
            case RepairRadio() | Broadcast():
                yield command
    kinds = {gear.id: gear for gear in squad.gear()}
    for repair in squad.suggest(Repair):
        gear = kinds[repair.gear]
        weapon = situation.content.weapons.get(gear.kind)
        worth_it = weapon is None or (weapon.durability > _FLIMSY and (unarmed or weapon.power > 1))
        if gear.jammed or (
            worth_it
            and not gear.durability
            and repair.fully
            and situation.stock("materials") > CAPTURE_RESERVE
        ):
            yield repair
    yield from useful_items(situation, squad)


def useful_items(situation: Situation, squad: Squad) -> Iterator[UseItem]:
    kinds = {gear.id: gear.kind for gear in squad.gear()}
    return (use for use in UseItem.by(squad) if _is_useful(situation, squad, use, kinds[use.gear]))


def _is_useful(situation: Situation, squad: Squad, command: UseItem, kind: str) -> bool:
    """Judges the use of an item by its first effect."""
    use, user = situation.content.items[kind].use, situation.view.survivors[command.who]
    assert use
    effect, held = use.effects[0], squad.here.held
    match effect.do:
        case "will":
            low = [each for each in situation.able if each.will < _LOW_WILL and each.mood == "steady"]
            return len(low) >= _ENOUGH_TO_CHEER
        case "item":
            return situation.stock("fuel") > _FUEL_KEPT
        case "barricade" if held and held.border:
            return situation.uses("barricades") and held.barricade < _LOW_WALL
        case "experience":
            return (effect.id, _LEVEL_TO_STUDY) in user.levels.items()
    return effect.do == "garden"
