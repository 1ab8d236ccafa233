"""Proposes promotions and urgent medical care."""

from collections.abc import Iterator

from game.bots.sunset.advance import travel
from game.bots.sunset.situation import Situation
from game.engine.commands import Command
from game.sunset.actions.operate import Operate
from game.sunset.actions.promote import Promote
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.treat import Treat
from game.sunset.actions.use_item import UseItem
from game.sunset.people import ids
from game.sunset.view import SurvivorView


def promotions(situation: Situation) -> Iterator[Command]:
    for each in situation.able:
        for due in each.promotions:
            unlocks = due.skill in ("technician", "medic") and each.levels[due.skill] < 3
            liked = [] if unlocks else [perk for perk in situation.strategy.perks if perk in due.perks]
            yield from (Promote(each.id, due.skill, perk) for perk in (*liked, None, *due.perks))


def _item_for(situation: Situation, patient: SurvivorView, effect: str, sign: int) -> Iterator[Command]:
    for gear in situation.squad([patient]).gear():
        item = situation.content.items.get(gear.kind)
        if item and item.use and any(each.do == effect and each.by * sign > 0 for each in item.use.effects):
            yield UseItem(patient.id, gear.id)


def _send_medic(situation: Situation, patient: SurvivorView, ability: str) -> Iterator[Command]:
    medics = [each for each in situation.able if each.stats.get(ability) and each is not patient]
    if medics and all(each.lot != patient.lot for each in medics):
        medic = max(medics, key=lambda each: each.ap)
        if situation.view.lots[patient.lot].danger[1] <= 25 or not patient.able:
            yield from travel(situation, [medic], patient.lot)


def urgent_care(situation: Situation) -> Iterator[Command]:
    if not situation.uses("medicine"):
        return
    rules, medicine = situation.rules, situation.stock("medicine")
    for patient in situation.view.survivors.values():
        if patient.infection >= 30:
            yield from _item_for(situation, patient, "infection", -1)
        beside = [each for each in situation.able if each.lot == patient.lot and each.ap]
        if not patient.able or patient.infection >= situation.strategy.cures_at:
            hands = [
                each for each in beside if each is not patient and each.ap >= rules.medicine.operation_ap
            ]
            yield Operate(ids(sorted(hands, key=lambda each: -each.levels["medic"])[:3]), patient.id)
            if medicine > patient.infection // rules.medicine.infection_per_medicine:
                yield from _send_medic(
                    situation, patient, "treats_infection" if patient.able else "treats_serious"
                )
        if patient.able and patient.health <= rules.health.serious:
            yield from _item_for(situation, patient, "health", 1)
            if beside:
                yield Treat(situation.squad(beside).best("treating", "treats_serious"), patient.id)
            if medicine:
                yield from _send_medic(situation, patient, "treats_serious")
        can_spare = medicine > (patient.will >= rules.will.depressed)
        if patient.will < rules.will.irritated and beside and can_spare:
            yield Sedate(min(beside, key=lambda each: each.arms.melee).id, patient.id)


def waiting_for_surgery(situation: Situation) -> set[int]:
    """Returns the patients and medics who are together, and must stay so until the next turn."""
    stay: set[int] = set()
    for patient in situation.view.survivors.values() if situation.uses("medicine") else ():
        need = 1 + patient.infection // situation.rules.medicine.infection_per_medicine
        if (
            not patient.able or patient.infection >= situation.strategy.cures_at
        ) and situation.view.available(patient.lot, "medicine") >= need:
            ability = "treats_infection" if patient.able else "treats_serious"
            medics = [
                it
                for it in situation.able
                if it.lot == patient.lot and it.stats.get(ability) and it is not patient
            ]
            stay |= {patient.id, medics[0].id} if medics else set()
    return stay
