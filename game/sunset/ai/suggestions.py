"""Suggests the commands that a squad might be given, with the best people and gear preselected."""

from collections.abc import Iterator, Sequence

from game.engine.commands import Command
from game.engine.memo import Memo, cached_per_state
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.broadcast import Broadcast
from game.sunset.actions.capture import Capture
from game.sunset.actions.draw_off import DrawOff
from game.sunset.actions.drive import Drive
from game.sunset.actions.fight import Fight
from game.sunset.actions.floodlight import Floodlight
from game.sunset.actions.give import Give
from game.sunset.actions.halt import Halt
from game.sunset.actions.hotwire import Hotwire
from game.sunset.actions.lure import Lure
from game.sunset.actions.mount import Mount
from game.sunset.actions.open_street import OpenStreet
from game.sunset.actions.operate import Operate
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.promote import Promote
from game.sunset.actions.repair import Repair
from game.sunset.actions.repair_radio import RepairRadio
from game.sunset.actions.rummage import Rummage
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import Search
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.set_trap import SetTrap
from game.sunset.actions.siphon import Siphon
from game.sunset.actions.treat import Treat
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.use_item import UseItem
from game.sunset.actions.walk import Walk
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.content.definitions import Use
from game.sunset.content.rules import Rules
from game.sunset.content.schema import Content
from game.sunset.people import ids
from game.sunset.preview import Size
from game.sunset.rules.weapons import weapon_choices
from game.sunset.view import GearView, SurvivorView, View


class Squad:
    """Some people on one lot: all who are there, or those whom the player has picked."""

    def __init__(self, view: View, content: Content, rules: Rules, people: Sequence[SurvivorView]) -> None:
        self.view, self.content, self.rules, self.people = view, content, rules, list(people)
        self.lot = people[0].lot
        self.here = view.lots[self.lot]
        self.present = view.squads()[self.lot]
        self.memo: Memo = {}

    def ready(self, ap: int = 1) -> list[SurvivorView]:
        """Those with the time. If there are none, those whom the refusal will be about."""
        able = [each for each in self.people if each.able]
        return [each for each in able if each.ap >= ap] or able or self.people

    @cached_per_state
    def best(self, purpose: str, stat: str | None = None, *, ap: int = 1) -> int:
        """The best at a kind of roll, among those with the stat if any have it."""
        ready = self.ready(ap)
        if stat:
            ready = [each for each in ready if each.stat(stat) > 0] or ready
        return max(ready, key=lambda it: (it.bonus(purpose), it.ap)).id

    def walk(self, to: int) -> Walk:
        """The dying are carried along."""
        ready = self.ready()
        return Walk(ids(each for each in self.people if each in ready or not each.able), to)

    def drive(self, to: int) -> Drive:
        return Drive(ids(self.people)[: self.rules.machines.seats], to)

    def scout(self, lot: int) -> Scout:
        free = [each for each in self.people if each.able and each.free_scouting]
        return Scout(free[0].id if free else self.best("scouting"), lot)

    def front_rank(self) -> list[SurvivorView]:
        ready = sorted(self.ready(), key=lambda each: -each.arms.melee)
        return ready[: max(1, self.rules.combat.front + max(each.stat("front") for each in ready))]

    def fights(self) -> list[Fight]:
        rank = self.front_rank()
        ways = weapon_choices([each.arms for each in rank], self.view.available(self.lot, "ammo"))
        return [Fight(ids(rank), size, orders.shooters, orders.throwers) for orders in ways for size in Size]

    def search(self, *, keep_on: bool = False) -> Search:
        return Search(ids(self.ready()), keep_on)

    def capture(self) -> Capture:
        ready = self.ready(self.rules.capture.ap)
        # A Technician with no time left is kept in, so that the refusal names the real lack.
        leads = [each for each in self.people if each.able and each.stat("captures") > 0]
        return Capture(ids(ready if any(each in ready for each in leads) else leads or ready))

    def barricade(self, lot: int) -> Barricade:
        return Barricade(self.best("building", "foreman" if lot != self.lot else None), lot)

    def lures(self) -> list[Command]:
        lurer, view = self.best("luring"), self.view
        near = view.footways.distances(self.lot)
        aside = [
            Lure(lurer, it.target) for it in view.attacks if it.night == view.day and near[it.target] <= 1
        ]
        next_door = [] if self.here.held else view.roads.neighbours[self.lot]
        return [*aside, *(DrawOff(lurer, lot) for lot in next_door if not view.lots[lot].held)]

    def care(self) -> Iterator[Command]:
        """The most urgent first."""
        for patient in sorted(self.present, key=lambda each: (each.health, -each.infection)):
            surgeons = ids(
                each for each in self.ready(self.rules.medicine.operation_ap) if each is not patient
            )
            if patient.infection or not patient.able:
                yield Operate(surgeons or (patient.id,), patient.id)
                if surgeons and patient.stats.get("operating_room"):
                    yield Operate(surgeons, patient.id, powered=True)
            if patient.able and patient.health < 100:
                yield Treat(self.best("treating", "treats_serious"), patient.id)
        for patient in sorted(self.present, key=lambda each: each.will):
            if patient.mood != "steady":
                yield Sedate(self.best("medic", "group_therapy"), patient.id)
        if self.view.leader in ids(self.people):
            yield PepTalk(self.view.leader)

    def doors(self) -> Iterator[Command]:
        if self.here.locked:
            yield Unlock(self.best("locks"))
            yield Unlock(self.best("forcing"), force=True)
        for street in self.view.blocked:
            if self.lot in street:
                beyond = sum(street) - self.lot
                if street not in self.view.detours:
                    yield OpenStreet(self.best("detours"), beyond)
                yield OpenStreet(self.best("forcing"), beyond, clear=True)

    def machines(self) -> Iterator[Command]:
        if car := self.here.car:
            if not car.siphoned:
                yield Siphon(self.best("machines", "siphon"))
            if not car.running:
                yield Hotwire(self.best("machines"))
        if self.here.held and self.content.buildings[self.here.kind].radio:
            works = (self.view.radio or 0) >= self.rules.machines.radio_work
            yield Broadcast(self.ready()[0].id) if works else RepairRadio(ids(self.ready()))

    @cached_per_state
    def gear(self) -> list[GearView]:
        """Within reach, and one of each that differs."""
        stores = self.view.stores_at(self.lot)
        return list(
            {(it.kind, it.durability, it.jammed): it for store in stores for it in store.gear}.values()
        )

    def fortifications(self) -> Iterator[Command]:
        if held := self.here.held:
            yield SetTrap(self.best("trapping", "free_traps"))
            weapons = self.content.weapons
            guns = [it for it in self.gear() if it.kind in weapons and weapons[it.kind].kind == "firearm"]
            yield from (Mount(self.ready()[0].id, gun.id) for gun in (*guns, *held.guns))

    def restorer(self) -> int:
        return self.best("technician", "restores_weapons")

    @cached_per_state
    def repairs(self) -> list[Repair]:
        items, new, repairs = self.content.items, self.content.gear, []
        mender, restorer = self.best("fighter", "mends_weapons"), self.restorer()
        for gear in self.gear():
            item = items.get(gear.kind)
            if not item and (gear.jammed or not gear.durability):
                repairs.append(Repair(mender, gear.id))
            if (not item or item.repairable) and gear.durability < new[gear.kind].durability:
                repairs.append(Repair(restorer, gear.id, fully=True))
        return repairs

    @cached_per_state
    def usable(self) -> list[tuple[GearView, Use]]:
        items = self.content.items
        return [(gear, item.use) for gear in self.gear() if (item := items.get(gear.kind)) and item.use]

    def uses(self, target: int | None = None) -> Iterator[UseItem]:
        """Each usable item, by each person. `target` is where those with a reach are aimed."""
        for gear, use in self.usable():
            yield from [UseItem(each.id, gear.id, target if use.reach else None) for each in self.people]

    def orders(self) -> Iterator[Command]:
        view, everyone = self.view, ids(self.people)
        next_door = view.footways.neighbours[self.lot]
        yield from self.fights()
        yield from (self.capture(), self.search(), Rummage(self.best("valuables")), Halt(everyone))
        yield from (self.scout(lot) for lot in (self.lot, *next_door))
        yield from (self.barricade(lot) for lot in (self.lot, *next_door) if view.lots[lot].held)
        yield from (*self.lures(), *self.care(), *self.doors(), *self.machines())
        yield from (*self.fortifications(), *self.repairs())
        for target in next_door:
            yield from self.uses(target)
        nearby = [lot for lot in view.lots if view.lots[lot].supplied] if self.here.supplied else view.held
        yield from (self.walk(lot) for lot in (*next_door, *nearby))
        yield from (Walk((who,), lot) for who in everyone for lot in next_door)
        if self.here.car and self.here.car.running:
            yield from (self.drive(lot) for lot in view.lots)
        loose = [gear for store in view.stores_at(self.lot)[len(self.present) :] for gear in store.gear]
        for each in self.people:
            yield from (Give(each.id, gear.id) for gear in {gear.kind: gear for gear in loose}.values())
            yield from (Give(each.id, gear.id, stow=True) for gear in each.pack.gear)


def promotions_of(survivor: SurvivorView) -> list[Promote]:
    return [
        Promote(survivor.id, due.skill, perk) for due in survivor.promotions for perk in (None, *due.perks)
    ]


def all_commands(view: View, content: Content, rules: Rules) -> list[Command]:
    orders: list[Command] = [EndTurn()]
    orders += [Floodlight(attack.target) for attack in view.attacks if attack.night == view.day]
    for survivor in view.survivors.values():
        orders += promotions_of(survivor)
    for people in view.squads().values():
        orders += Squad(view, content, rules, people).orders()
    return list(dict.fromkeys(orders))
