"""Proposes commands for the action points that a team's work cannot use."""

from collections.abc import Collection, Iterator

from game.bots.sunset.advance import ambush_cost, travel
from game.bots.sunset.night_preparation import CAPTURE_RESERVE, fortify, wanted_barricade
from game.bots.sunset.situation import Situation
from game.engine.commands import Command
from game.engine.floats import float_sum
from game.sunset.actions.broadcast import Broadcast
from game.sunset.actions.fight import Fight
from game.sunset.actions.hotwire import Hotwire
from game.sunset.actions.open_street import OpenStreet
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.repair import Repair
from game.sunset.actions.repair_radio import RepairRadio
from game.sunset.actions.rummage import Rummage
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import Search
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.siphon import Siphon
from game.sunset.actions.treat import Treat
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.use_item import UseItem
from game.sunset.people import by_lot
from game.sunset.squad import Squad
from game.sunset.view import SurvivorView

_LOW_AMBUSH_COST = 0.15


def idle_actions(
    situation: Situation, idle: list[SurvivorView], unassigned: Collection[int]
) -> Iterator[Command]:
    for lot, people in by_lot(idle).items():
        squad = situation.squad(people)
        yield from _fight_remaining(situation, squad)
        yield from _scout_nearby(situation, squad)
        yield from _treat(situation, squad)
        yield from _use_equipment(situation, squad)
        if not squad.here.held:
            if squad.here.locked:
                yield Unlock(squad.best("locks"))
            # A capture hands over everything, and a search there would only risk a mishap.
            if (
                squad.here.searched < 100
                and situation.loot(lot) > 0.5
                and _unlikely_to_be_taken(situation, squad)
            ):
                yield from _if_safe(situation, squad, Search.by(squad))
        if squad.here.hiding_place:
            yield from _if_safe(situation, squad, Rummage(squad.best("valuables")))
        yield from _build_barricades(situation, squad, unassigned)


def rearm(situation: Situation) -> Iterator[Command]:
    """Proposes restoring the strongest broken melee weapon, where a fighter has none."""
    for people in by_lot(situation.able).values() if situation.stock("materials") > 2 else ():
        if any(each.arms.melee <= each.bonus("melee") and each.levels["fighter"] >= 2 for each in people):
            squad = situation.squad(people)
            broken = {
                gear.id: weapon.power
                for gear in squad.gear()
                if not gear.durability and (weapon := situation.content.weapons.get(gear.kind))
                if weapon.kind == "melee" and weapon.durability > 3
            }
            if broken:
                best = max(broken, key=broken.__getitem__)
                yield Repair(squad.best("technician", "restores_weapons"), best, fully=True)


def _unlikely_to_be_taken(situation: Situation, squad: Squad) -> bool:
    short = situation.prices["materials"] > 0.5 or situation.prices["food"] > 0.5
    return short or squad.here.survivor or not situation.expanding


def _if_safe(situation: Situation, squad: Squad, command: Command) -> Iterator[Command]:
    if (
        ambush_cost(situation, command, squad.lot, [each for each in squad.present if each.able])
        < _LOW_AMBUSH_COST
    ):
        yield command


def _fight_remaining(situation: Situation, squad: Squad) -> Iterator[Command]:
    """Proposes fighting the last enemies on a lot, who could ambush the capture."""
    if (least := situation.strategy.spare_fight_odds) and squad.here.enemies and not squad.here.held:
        for fight in reversed(squad.suggest(Fight)):
            plan = None if fight.shooters or fight.throwers else situation.preview(fight)
            if plan and plan.fight and plan.fight.win >= least:
                yield fight


def _scout_nearby(situation: Situation, squad: Squad) -> Iterator[Command]:
    view, neighbours = situation.view, situation.view.footways.neighbours

    def unknown_nearby(lot: int) -> float:
        area = (view.lots[other] for other in (lot, *neighbours[lot]))
        return float_sum((1 if it.enemies is None else 0.6) for it in area if not it.held and not it.scouted)

    best = max((squad.lot, *neighbours[squad.lot]), key=unknown_nearby)
    if (
        situation.uses("scouting")
        and unknown_nearby(best) >= 1.7
        and (situation.expanding or view.lots[best].enemies is None)
    ):
        yield Scout.by(squad, best)


def _treat(situation: Situation, squad: Squad) -> Iterator[Command]:
    view, shaken = situation.view, situation.rules.will.shaken
    for patient in squad.present if situation.uses("medicine") else ():
        if patient.health <= 70 and situation.stock("medicine") > 2:
            yield Treat(squad.best("treating", "treats_serious"), patient.id)
        if patient.will <= shaken - 5 and situation.stock("medicine") > 4:
            yield Sedate(squad.best("medic", "group_therapy"), patient.id)
    if view.leader and sum(shaken < each.will < 75 for each in squad.present) >= 2:
        yield from (PepTalk(each.id) for each in squad.people if each.id == view.leader)


def _use_equipment(situation: Situation, squad: Squad) -> Iterator[Command]:
    content, unarmed = (
        situation.content,
        any(each.arms.melee <= each.bonus("melee") for each in situation.able),
    )
    for command in squad.suggest(Siphon, Hotwire, Broadcast, RepairRadio, Unlock, OpenStreet):
        match command:
            case Siphon() if situation.stock("fuel") < situation.strategy.spare_fuel and situation.uses(
                "cars"
            ):
                yield command
            case Hotwire() if situation.stock("fuel") and situation.uses("cars"):
                yield command
            case OpenStreet(clear=False) if not situation.view.lots[command.to].held and situation.expanding:
                yield command
            case RepairRadio() | Broadcast():
                yield command
    kinds = {gear.id: gear for gear in squad.gear()}
    for repair in squad.suggest(Repair):
        assert isinstance(repair, Repair)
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


def _build_barricades(situation: Situation, squad: Squad, unassigned: Collection[int]) -> Iterator[Command]:
    view = situation.view
    if (
        not situation.uses("barricades")
        or situation.stock("materials") <= CAPTURE_RESERVE * situation.expanding
    ):
        return
    wanted, builder = wanted_barricade(situation), view.survivors[squad.best("building")]

    border = [lot for lot in view.held if (it := view.lots[lot].held) and it.border]
    worth_it = situation.last_stand_lots if situation.waits_for_army else border

    def lack(lot: int) -> int:
        held = view.lots[lot].held
        return min(wanted, held.most - 5) - held.barricade if held and lot in worth_it else 0

    if lack(squad.lot) > 0 or (situation.waits_for_army and squad.lot in situation.last_stand_lots):
        yield from fortify(situation, builder)
    if builder.id in unassigned and (situation.uses("splitting") or len(squad.present) == 1):
        weakest = max(
            view.held, key=lambda lot: lack(lot) - 3 * view.footways.distances(squad.lot)[lot], default=None
        )
        if weakest is not None and lack(weakest) > 0 and weakest != squad.lot:
            yield from travel(situation, [builder], weakest)
