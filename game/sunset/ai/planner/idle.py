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

_CHEAP = 0.1


def idle_moves(situation: Situation, idle: Sequence[SurvivorView]) -> Iterator[Move]:
    for lot, people in by_lot(idle).items():
        squad = situation.squad(people)
        yield from _treat(situation, squad)
        yield from fortify(situation, people, may_walk=not situation.expanding or len(people) == 1)
        yield from (Move(fight, Why.THIN_OUT, lot) for fight in cheap_fight(situation, people, 3 * _CHEAP))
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
        if patient.health <= 70 and situation.stock("medicine") > 3:
            yield Move(Treat(squad.best("treating", "treats_serious"), patient.id), Why.TREAT, who=patient.id)


def _use_equipment(situation: Situation, squad: Squad) -> Iterator[Command]:
    content, unarmed = (
        situation.content,
        any(each.arms.melee <= each.bonus("melee") for each in situation.able),
    )
    for command in squad.suggest(Siphon, Hotwire, Broadcast, RepairRadio, OpenStreet):
        match command:
            case Siphon() if situation.stock("fuel") < 3 and situation.uses("cars"):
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
        weapon = content.weapons.get(gear.kind)
        worth_it = weapon is None or (weapon.durability > 4 and (unarmed or weapon.power > 1))
        if gear.jammed or (
            worth_it
            and not gear.durability
            and repair.fully
            and situation.stock("materials") > CAPTURE_RESERVE
        ):
            yield repair
    for use in UseItem.by(squad):
        yield from _if_useful(situation, squad, use, kinds[use.gear].kind)


def _if_useful(situation: Situation, squad: Squad, command: UseItem, kind: str) -> Iterator[Command]:
    use, user = situation.content.items[kind].use, situation.view.survivors[command.who]
    assert use
    effect, held = use.effects[0], squad.here.held
    if (
        effect.do == "garden"
        or (
            effect.do == "will"
            and sum(each.will < 70 and each.mood == "steady" for each in situation.able) > 2
        )
        or (effect.do == "item" and situation.stock("fuel") > 1)
        or (
            effect.do == "barricade"
            and situation.uses("barricades")
            and held
            and held.border
            and held.barricade < 20
        )
        or (
            effect.do == "experience"
            and any(effect.id == skill and level == 2 for skill, level in user.levels.items())
        )
    ):
        yield command
