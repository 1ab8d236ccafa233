"""What to do with action points that the team's work cannot use."""

from collections.abc import Collection, Iterator

from game.bots.sunset.advance import go, peril
from game.bots.sunset.outlook import Outlook
from game.bots.sunset.walls import CAPTURE_RESERVE, fortify, wanted_barricade
from game.engine.commands import Command
from game.engine.floats import float_sum
from game.sunset.actions.broadcast import Broadcast
from game.sunset.actions.hotwire import Hotwire
from game.sunset.actions.open_street import OpenStreet
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.repair import Repair
from game.sunset.actions.repair_radio import RepairRadio
from game.sunset.actions.rummage import Rummage
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.siphon import Siphon
from game.sunset.actions.treat import Treat
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.use_item import UseItem
from game.sunset.ai.suggestions import Squad
from game.sunset.people import by_lot
from game.sunset.view import SurvivorView

_SMALL_PERIL = 0.15


def chores(outlook: Outlook, idle: list[SurvivorView], unassigned: Collection[int]) -> Iterator[Command]:
    for lot, people in by_lot(idle).items():
        squad = outlook.squad(people)
        yield from _mop_up(outlook, squad)
        yield from _look_around(outlook, squad)
        yield from _tend(outlook, squad)
        yield from _tinker(outlook, squad)
        if not squad.here.held:
            if squad.here.locked:
                yield Unlock(squad.best("locks"))
            # A capture hands over everything, and a search there would only risk a mishap.
            if (
                squad.here.searched < 100
                and outlook.loot(lot) > 0.5
                and _unlikely_to_be_taken(outlook, squad)
            ):
                yield from _if_safe(outlook, squad, squad.search())
        if squad.here.hiding_place:
            yield from _if_safe(outlook, squad, Rummage(squad.best("valuables")))
        yield from _shore_up(outlook, squad, unassigned)


def rearm(outlook: Outlook) -> Iterator[Command]:
    """The most powerful of the broken hand weapons, where a fighter has none."""
    for people in by_lot(outlook.able).values() if outlook.stock("materials") > 2 else ():
        if any(each.arms.melee <= each.bonus("melee") and each.levels["fighter"] >= 2 for each in people):
            squad = outlook.squad(people)
            broken = {
                gear.id: weapon.power
                for gear in squad.gear()
                if not gear.durability and (weapon := outlook.content.weapons.get(gear.kind))
                if weapon.kind == "melee" and weapon.durability > 3
            }
            if broken:
                best = max(broken, key=broken.__getitem__)
                yield Repair(squad.best("technician", "restores_weapons"), best, fully=True)


def _unlikely_to_be_taken(outlook: Outlook, squad: Squad) -> bool:
    short = outlook.prices["materials"] > 0.5 or outlook.prices["food"] > 0.5
    return short or squad.here.survivor or not outlook.expanding


def _if_safe(outlook: Outlook, squad: Squad, command: Command) -> Iterator[Command]:
    if peril(outlook, command, squad.lot, [each for each in squad.present if each.able]) < _SMALL_PERIL:
        yield command


def _mop_up(outlook: Outlook, squad: Squad) -> Iterator[Command]:
    """Any that are left could ambush the capture, or be joined by more."""
    if (least := outlook.temper.mops_up) and squad.here.enemies and not squad.here.held:
        for fight in reversed(squad.fights()):
            plan = None if fight.shooters or fight.throwers else outlook.preview(fight)
            if plan and plan.fight and plan.fight.win >= least:
                yield fight


def _look_around(outlook: Outlook, squad: Squad) -> Iterator[Command]:
    view, neighbours = outlook.view, outlook.view.footways.neighbours

    def news(lot: int) -> float:
        area = (view.lots[other] for other in (lot, *neighbours[lot]))
        return float_sum((1 if it.enemies is None else 0.6) for it in area if not it.held and not it.scouted)

    best = max((squad.lot, *neighbours[squad.lot]), key=news)
    if (
        outlook.uses("scouting")
        and news(best) >= 1.7
        and (outlook.expanding or view.lots[best].enemies is None)
    ):
        yield squad.scout(best)


def _tend(outlook: Outlook, squad: Squad) -> Iterator[Command]:
    view, shaken = outlook.view, outlook.rules.will.shaken
    for patient in squad.present if outlook.uses("medicine") else ():
        if patient.health <= 70 and outlook.stock("medicine") > 2:
            yield Treat(squad.best("treating", "treats_serious"), patient.id)
        if patient.will <= shaken - 5 and outlook.stock("medicine") > 4:
            yield Sedate(squad.best("medic", "group_therapy"), patient.id)
    if view.leader and sum(shaken < each.will < 75 for each in squad.present) >= 2:
        yield from (PepTalk(each.id) for each in squad.people if each.id == view.leader)


def _tinker(outlook: Outlook, squad: Squad) -> Iterator[Command]:
    content, unarmed = outlook.content, any(each.arms.melee <= each.bonus("melee") for each in outlook.able)
    for command in (*squad.machines(), *squad.doors()):
        match command:
            case Siphon() if outlook.stock("fuel") < outlook.temper.spare_fuel and outlook.uses("cars"):
                yield command
            case Hotwire() if outlook.stock("fuel") and outlook.uses("cars"):
                yield command
            case OpenStreet(clear=False) if not outlook.view.lots[command.to].held and outlook.expanding:
                yield command
            case RepairRadio() | Broadcast():
                yield command
    kinds = {gear.id: gear for gear in squad.gear()}
    for repair in squad.repairs():
        assert isinstance(repair, Repair)
        gear = kinds[repair.gear]
        weapon = content.weapons.get(gear.kind)
        worth_it = weapon is None or (weapon.durability > 4 and (unarmed or weapon.power > 1))
        if gear.jammed or (
            worth_it and not gear.durability and repair.fully and outlook.stock("materials") > CAPTURE_RESERVE
        ):
            yield repair
    for use in squad.uses():
        yield from _if_useful(outlook, squad, use, kinds[use.gear].kind)


def _if_useful(outlook: Outlook, squad: Squad, command: UseItem, kind: str) -> Iterator[Command]:
    use, user = outlook.content.items[kind].use, outlook.view.survivors[command.who]
    assert use
    effect, held = use.effects[0], squad.here.held
    if (
        effect.do == "garden"
        or (
            effect.do == "will" and sum(each.will < 70 and each.mood == "steady" for each in outlook.able) > 2
        )
        or (effect.do == "item" and outlook.stock("fuel") > 1)
        or (
            effect.do == "barricade"
            and outlook.uses("barricades")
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


def _shore_up(outlook: Outlook, squad: Squad, unassigned: Collection[int]) -> Iterator[Command]:
    view = outlook.view
    if not outlook.uses("barricades") or outlook.stock("materials") <= CAPTURE_RESERVE * outlook.expanding:
        return
    wanted, builder = wanted_barricade(outlook), view.survivors[squad.best("building")]

    border = [lot for lot in view.held if (it := view.lots[lot].held) and it.border]
    worth_it = outlook.keep if outlook.digging_in else border

    def lack(lot: int) -> int:
        held = view.lots[lot].held
        return min(wanted, held.most - 5) - held.barricade if held and lot in worth_it else 0

    if lack(squad.lot) > 0 or (outlook.digging_in and squad.lot in outlook.keep):
        yield from fortify(outlook, builder)
    if builder.id in unassigned and (outlook.uses("splitting") or len(squad.present) == 1):
        weakest = max(
            view.held, key=lambda lot: lack(lot) - 3 * view.footways.distances(squad.lot)[lot], default=None
        )
        if weakest is not None and lack(weakest) > 0 and weakest != squad.lot:
            yield from go(outlook, [builder], weakest)
