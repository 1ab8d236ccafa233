"""Proposes promotions, and care that cannot wait."""

from collections.abc import Iterator, Sequence

from game.city.clock import TURNS_A_DAY
from game.sunset.actions.operate import Operate
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.promote import Promote
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.treat import Treat
from game.sunset.actions.use_item import UseItem
from game.sunset.ai.planner.forage import work_on
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.ai.planner.travel import can_wait, next_leg, too_late
from game.sunset.components import Task
from game.sunset.people import by_lot, ids
from game.sunset.rules.searches import FULLY_SEARCHED
from game.sunset.view import SurvivorView

_PERKS = (
    "momentum",
    "quick_look",
    "salvager",
    "fortifier",
    "pied_piper",
    "felt_hammer",
    "bedside_manner",
    "mopping_up",
    "booby_trap",
    "gleaner",
    "counsellor",
)
"""It takes these rather than a level that unlocks nothing."""
_LAST_UNLOCK = 3
"""A Technician or a Medic takes levels up to this one before any perk."""
_LOW_WILL = 75
_MOST_SURGEONS = 3
_HELP_REACH = 3
_SHARE_OF_A_LIFE = 1 / 8
"""A search that may find a patient's help is worth this share of a death."""
_KEPT_UNLESS_DEPRESSED, _KEPT_UNLESS_IRRITATED = 1, 3
"""So much Medicine is kept back from sedating someone whose Will has not sunk that far."""


def _better_tomorrow(
    situation: Situation, patient: SurvivorView, helpers: Sequence[SurvivorView], lot: int
) -> bool:
    """Returns whether help at a lot would keep people out for the night, for a patient who can wait."""
    # Help that is too far even for a whole day gains nothing by waiting.
    morning = situation.turns_left_today == TURNS_A_DAY - 1
    return can_wait(patient) and not morning and too_late(situation, helpers, lot)


def promotions(situation: Situation) -> Iterator[Move]:
    for each in situation.able:
        for due in each.promotions:
            unlocks = due.skill in ("technician", "medic") and each.levels[due.skill] < _LAST_UNLOCK
            liked = [] if unlocks else [perk for perk in _PERKS if perk in due.perks]
            for perk in (*liked, None, *due.perks):
                yield Move(Promote(each.id, due.skill, perk), Why.PROMOTE, who=each.id)


def _remedies(situation: Situation, patient: SurvivorView, *effects: str) -> Iterator[Move]:
    """Yields the use of each item at hand that has one of these effects."""
    for gear, use in situation.squad([patient]).usable():
        if any(each.do in effects and (each.by > 0) != (each.do == "infection") for each in use.effects):
            yield Move(UseItem(patient.id, gear.id), Why.USE_REMEDY, who=patient.id)


def _medics(situation: Situation, patient: SurvivorView, ability: str) -> list[SurvivorView]:
    return [each for each in situation.able if each.stat(ability) > 0 and each is not patient]


def _lacks_medicine(situation: Situation, patient: SurvivorView) -> bool:
    rules = situation.rules.medicine
    need = rules.cure_price(patient.infection) if patient.able else rules.rescue_medicine
    return situation.view.available(patient.lot, "medicine") < need


def _surgeons(situation: Situation, patient: SurvivorView) -> list[SurvivorView]:
    """Returns those who could operate on a patient, if there is the Medicine for it."""
    if (patient.able and not patient.infection) or _lacks_medicine(situation, patient):
        return []
    return _medics(situation, patient, "treats_infection" if patient.able else "treats_serious")


def _send_medic(
    situation: Situation, patient: SurvivorView, medics: Sequence[SurvivorView]
) -> Iterator[Move]:
    if medics and all(each.lot != patient.lot for each in medics):
        medic = [max(medics, key=lambda each: each.ap)]
        if not _better_tomorrow(situation, patient, medic, patient.lot):
            for leg in next_leg(situation, medic, patient.lot):
                yield Move(leg, Why.BRING_MEDIC, patient.lot, patient.id)


def _operation(situation: Situation, patient: SurvivorView) -> Iterator[Move]:
    ap, here = situation.rules.medicine.operation_ap, situation.view.squads()[patient.lot]
    hands = [each for each in here if each.able and each is not patient and each.ap >= ap]
    operate = Operate(ids(sorted(hands, key=lambda each: -each.levels["medic"])[:_MOST_SURGEONS]), patient.id)
    if not any(each.task == Task("operate", patient.id) for each in here):
        yield Move(operate, Why.OPERATE, patient.lot, patient.id)
    yield from _send_medic(situation, patient, _surgeons(situation, patient))


def hiding_medics(situation: Situation, patient: SurvivorView) -> list[int]:
    """Returns the lots on which a Medic is known to hide, nearest first, if none of the group can cure."""
    if not (patient.able and patient.infection) or _medics(situation, patient, "treats_infection"):
        return []
    lots = situation.view.footways.distances(patient.lot)
    return [lot for lot in lots if _has_help(situation, lot, wants_medicine=False)]


def _search_here(situation: Situation, patient: SurvivorView) -> Iterator[Move]:
    """Proposes that a squad which stands on the Medicine or the Medic searches, whatever its orders."""
    lots = hiding_medics(situation, patient)
    if _lacks_medicine(situation, patient) and _has_help(situation, patient.lot, wants_medicine=True):
        lots = [patient.lot, *lots]
    for lot in lots:
        if ready := [each for each in situation.able if each.lot == lot and each.ap]:
            for command in work_on(situation, ready, situation.strategy.death * _SHARE_OF_A_LIFE):
                yield Move(command, Why.FIND_HELP, lot, patient.id)


def urgent_care(situation: Situation) -> Iterator[Move]:
    rules, medicine = situation.rules, situation.stock("medicine")
    patients = sorted(situation.view.survivors.values(), key=lambda each: (each.able, -each.infection))
    wanted = sum(rules.medicine.rescue_medicine for each in patients if each.infection or not each.able)
    for patient in patients if situation.uses("medicine") else ():
        beside = [each for each in situation.able if each.lot == patient.lot and each.ap]
        if not patient.able or patient.infection:
            yield from _operation(situation, patient)
            yield from _search_here(situation, patient)
        if patient.infection and not _surgeons(situation, patient):
            yield from _remedies(situation, patient, "infection", "slow_infection")
        if patient.able and patient.health <= rules.health.serious:
            yield from _remedies(situation, patient, "health", "heal")
            if beside and medicine > wanted:
                treat = Treat(situation.squad(beside).best("treating", "treats_serious"), patient.id)
                yield Move(treat, Why.TREAT, who=patient.id)
                yield from _send_medic(situation, patient, _medics(situation, patient, "treats_serious"))
        kept = _KEPT_UNLESS_DEPRESSED * (patient.will >= rules.will.depressed)
        kept += _KEPT_UNLESS_IRRITATED * (patient.will >= rules.will.irritated)
        if patient.mood != "steady" and beside and medicine - wanted > kept:
            giver = min(beside, key=lambda each: (each.ap > 1, each.arms.melee))
            yield Move(Sedate(giver.id, patient.id), Why.SEDATE, who=patient.id)


def pep_talk(situation: Situation) -> Iterator[Move]:
    """Proposes a pep talk in the evening, when the Will that pushes need is running low."""
    view = situation.view
    if view.leader is not None and not situation.turns_left_today:
        listeners = view.squads()[view.survivors[view.leader].lot]
        if 2 * sum(each.mood == "steady" and each.will < _LOW_WILL for each in listeners) >= len(listeners):
            yield Move(PepTalk(view.leader), Why.CHEER_UP)


def find_help(situation: Situation, free: Sequence[SurvivorView]) -> Iterator[Move]:
    """Proposes fetching the Medic or the Medicine for someone whom nobody can operate on."""
    view = situation.view
    doomed = [it for it in situation.able if it.infection and not _surgeons(situation, it)]
    if situation.turns_left_today == TURNS_A_DAY - 1:  # A Take given overnight must not keep them from it.
        free = [it for it in situation.able if it in free or (it.task and it.task.kind == "take")]
    for patient in doomed[:1] if free and situation.uses("medicine") else ():
        has_medic = bool(_medics(situation, patient, "treats_infection"))
        squad = max(by_lot(free).values(), key=len)
        ready, here = [each for each in squad if each.ap], squad[0].lot
        places = [
            lot for lot in view.footways.around(here, _HELP_REACH) if _has_help(situation, lot, has_medic)
        ]
        for lot in places[:1] if ready == squad else ():
            if _better_tomorrow(situation, patient, ready, lot):
                return
            commands = (
                work_on(situation, ready, situation.strategy.death * _SHARE_OF_A_LIFE)
                if lot == here
                else next_leg(situation, ready, lot)
            )
            yield from (Move(command, Why.FIND_HELP, lot, patient.id) for command in commands)


def _has_help(situation: Situation, lot: int, wants_medicine: bool) -> bool:
    there = situation.view.lots[lot]
    usual = situation.content.buildings[there.kind].resources.get("medicine", (0, 0))
    return there.searched < FULLY_SEARCHED and (
        there.medicine or usual[0] > 1 if wants_medicine else there.medic
    )


def waiting_for_surgery(situation: Situation) -> set[int]:
    """Returns the patients who can be operated on, and their surgeons, who must stay until the next turn."""
    stay: set[int] = set()
    for patient in situation.view.survivors.values() if situation.uses("medicine") else ():
        if surgeons := [each for each in _surgeons(situation, patient) if each.lot == patient.lot]:
            stay |= {patient.id, surgeons[0].id}
    return stay
