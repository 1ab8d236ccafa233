"""Marks a Medic or Medicine on the map, when someone is infected and the group cannot cure them."""

from game.engine.commands import Event
from game.engine.world import Position, Processor
from game.sunset.components import FULL, HelpMarked, Infected, InSurgery, Skills, Waiting
from game.sunset.rules.health import infection_growth, turns_to_live
from game.sunset.rules.knowledge import known_danger
from game.sunset.rules.recruits import generate_survivor
from game.sunset.rules.searches import FULLY_SEARCHED
from game.sunset.state import Moment, State
from game.sunset.survivor import Survivor, levels_of


class MedicLocated(Event, frozen=True):
    reveals = True
    lot: int
    patient: int


class MedicineLocated(Event, frozen=True):
    reveals = True
    lot: int
    patient: int
    medicine: int


class InfectionHelpSystem(Processor):
    """Helps once for each infection. What it marks is found by the first search."""

    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        for patient in game.survivors_with(Infected):
            if game.world.has(patient.id, HelpMarked):
                continue
            others = (each for each in game.survivors.values() if each.able and each != patient)
            has_surgeon = any(each.stat("treats_infection") > 0 for each in others)
            lacking = _medicine_lacking(game, patient, has_surgeon)
            if (lacking or not has_surgeon) and (lots := _lots_in_reach(game, patient)):
                game.world.add(patient.id, HelpMarked())
                if not has_surgeon:
                    _mark_medic(game, patient, lots)
                if lacking:
                    _mark_medicine(game, patient, lots, lacking)


def _lots_in_reach(game: State, patient: Survivor) -> list[int]:
    """Returns the lots from which help can be fetched in time, the easiest first."""
    rules = game.rules.infection_help
    walking = (turns_to_live(game, patient) or 0) - rules.work_turns
    reach = min(rules.farthest, walking * game.rules.carrying.action_points // 2)
    lots = [
        lot
        for lot, distance in game.footways.distances(patient.lot).items()
        if 0 < distance <= reach and lot not in game.held and game.buildings[lot].searched < FULLY_SEARCHED
    ]
    lots = [lot for lot in lots if lot not in game.claimed]
    return sorted(lots, key=lambda lot: (game.buildings[lot].locked, sum(known_danger(game, lot))))


def _medicine_lacking(game: State, patient: Survivor, has_surgeon: bool) -> int:
    """Returns 0 if there is enough for the cure, and otherwise as much as makes it sure however late."""
    rules, price = game.rules.infection_help, game.rules.medicine.cure_price
    unpaid = [each for each in game.survivors_with(Infected) if not _cure_is_paid(game, each)]
    if patient not in unpaid:
        return 0
    stores = [game.group.stock, *(each.pack for each in game.survivors.values())]
    owned = sum(store.count("medicine") for store in stores)
    left = max(0, owned - sum(price(each.infection) for each in unpaid if each.id < patient.id))
    wait = 0 if has_surgeon else rules.farthest + rules.work_turns
    by_then = min(FULL - 1, patient.infection + wait * infection_growth(game, patient))
    return 0 if left >= price(by_then) else price(FULL - 1) - left


def _cure_is_paid(game: State, patient: Survivor) -> bool:
    surgery = game.world.find(patient.id, InSurgery)
    return surgery is not None and surgery.kind == "cure"


def _mark_medic(game: State, patient: Survivor, lots: list[int]) -> None:
    """Marks a Medic who waits within reach, or else moves one who is not yet known of, or makes one."""
    curing = [it for it in game.content.abilities.values() if it.grants.get("treats_infection", 0) > 0]
    if not curing:  # A mod may leave the cure to a perk or an item.
        return
    ability = min(curing, key=lambda it: it.level)
    fit = [
        (entity, at.lot, waiting.known)
        for entity, at, waiting, skills in game.world.query(Position, Waiting, Skills)
        if levels_of(skills, game.content)[ability.skill] >= ability.level
    ]
    choices = [(entity, lot) for entity, lot, _ in fit if lot in lots]
    choices += [(entity, lots[0]) for entity, _, known in fit if not known]
    medic, lot = (
        choices[0]
        if choices
        else (generate_survivor(game, game.streams["people"], ability.skill, ability.level), lots[0])
    )
    game.world.add(medic, Waiting(game.buildings[lot].searched + 1, known=True, medic=True))
    game.world.move(medic, lot)
    game.emit(MedicLocated(lot, patient.id))


def _mark_medicine(game: State, patient: Survivor, lots: list[int], amount: int) -> None:
    """Leaves the Medicine in an open building, of a kind that would stock some if there is one."""
    lot = min(
        lots, key=lambda lot: (game.buildings[lot].locked, "medicine" not in game.kind_at(lot).resources)
    )
    game.buildings[lot].marked_medicine += amount
    game.emit(MedicineLocated(lot, patient.id, amount))
