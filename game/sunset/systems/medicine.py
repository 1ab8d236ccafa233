"""Treatment and operations."""

from collections.abc import Sequence
from typing import Literal

from game.engine.commands import Command, Refusal, Step
from game.sunset.components import FULL, Task
from game.sunset.content.stats import Resource
from game.sunset.events import OperationEnded, Treated, Worked
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems.ambush import Activity, Result, ambush_chance, work_through
from game.sunset.systems.checks import effort_range, exert, work_odds
from game.sunset.systems.crew import muster, one, order, require_ability, together
from game.sunset.systems.health import change_health, change_infection
from game.sunset.systems.power import generator_at
from game.sunset.systems.stores import spend, wear

Surgery = Literal["rescue", "cure"]


def patient_of(game: State, medic: Survivor, patient: int) -> Survivor:
    return medic if patient == medic.id else together(game, (medic.id, patient))[1]


def _healed(game: State, total: int) -> int:
    return game.rules.medicine.heals + game.rules.medicine.heals_per_point * total


class Treat(Command, frozen=True):
    who: int
    patient: int

    def plan(self, game: State) -> Preview:
        medic = one(game, self.who)
        patient = patient_of(game, medic, self.patient)
        health = patient.body.health
        if health == FULL:
            raise Refusal(RefusalReason.UNHURT, who=patient.id)
        if not patient.able:
            raise Refusal(RefusalReason.NEEDS_OPERATION, who=patient.id)
        if health <= game.rules.health.serious:
            require_ability([medic], "treats_serious")
        gain = tuple(
            min(FULL - health, _healed(game, total)) for total in effort_range(game, [medic], "treating")
        )
        step = Treating(self.who, self.patient)
        return order(game, [medic], step, later={"medicine": 1}, purpose="treating", gain=gain)


class Treating(Step, frozen=True):
    who: int
    patient: int

    def run(self, game: State) -> None:
        medic = game.survivors[self.who]
        (die,), total = exert(game, [medic], "treating")
        spent = spend(game, medic.lot, "medicine", int(total < game.rules.medicine.thrifty_total))
        game.emit(Treated(die, self.patient, spent))
        healed, shared = _healed(game, total), max(0, medic.stat("triage"))
        for each in game.able_on(medic.lot):
            change_health(game, each, healed if each.id == self.patient else healed * shared // 100)


def _surgery(patient: Survivor) -> Surgery:
    if patient.able and not patient.body.infection:
        raise Refusal(RefusalReason.NO_OPERATION, who=patient.id)
    return "cure" if patient.able else "rescue"


def _work_needed(game: State, patient: Survivor, surgery: Surgery) -> int:
    mildest, worst = game.rules.medicine.operation
    dying, body = max(1, game.rules.health.dying), patient.body
    percent = body.infection if surgery == "cure" else (dying - body.health) * 100 // dying
    return mildest + (worst - mildest) * percent // 100


def _medicine_needed(game: State, patient: Survivor, surgery: Surgery) -> int:
    rules = game.rules.medicine
    return (
        rules.rescue_medicine
        if surgery == "rescue"
        else 1 + patient.body.infection // rules.infection_per_medicine
    )


class Operate(Command, frozen=True):
    """Saves the dying; on anyone else, cuts the infection out. The Medicine goes with the first work."""

    who: tuple[int, ...]
    patient: int
    powered: bool = False

    def plan(self, game: State) -> Preview:
        crew, rules = muster(game, self.who), game.rules.medicine
        if self.patient in self.who:
            raise Refusal(RefusalReason.OWN_SURGEON)
        patient, lot = patient_of(game, crew[0], self.patient), crew[0].lot
        surgery = _surgery(patient)
        require_ability(crew, "treats_serious" if surgery == "rescue" else "treats_infection")
        begun = patient.body.surgery == surgery
        cost: dict[Resource, int] = {"fuel": int(self.powered)}
        if self.powered:
            if crew[0].stat("operating_room") <= 0:
                raise Refusal(RefusalReason.NO_OPERATING_ROOM)
            generator_at(game, lot)
        done, needed = patient.body.surgery_done * begun, _work_needed(game, patient, surgery)
        return order(
            game,
            crew,
            Operating(self.who, self.patient, surgery, self.powered),
            ap=rules.operation_ap,
            cost=cost,
            later=None if begun else {"medicine": _medicine_needed(game, patient, surgery)},
            purpose="operating",
            work=work_odds(game, crew, "operating", done, needed, rules.power_bonus * self.powered),
            ambush=ambush_chance(game, lot, game.people_on(lot), Activity.LINGERING),
        )


class Operating(Step, frozen=True):
    who: tuple[int, ...]
    patient: int
    surgery: Surgery
    powered: bool

    def run(self, game: State) -> None:
        crew, patient = [game.survivors[who] for who in self.who], game.survivors[self.patient]
        body, lot, rules = patient.body, patient.lot, game.rules.medicine
        begun = body.surgery == self.surgery
        if self.powered:
            wear(game, generator_at(game, lot))
        body.surgery_done, result = work_through(game, lot, crew, body.surgery_done * begun)
        if result is Result.LOST:
            return
        dice, total = exert(game, crew, "operating", rules.power_bonus * self.powered)
        spent = 0
        if not begun:
            medicine = _medicine_needed(game, patient, self.surgery)
            thrifty = medicine > 1 and max(die.face + die.bonus for die in dice) >= rules.thrifty_total
            spent = spend(game, lot, "medicine", medicine - thrifty)
        needed = _work_needed(game, patient, self.surgery)
        body.surgery, body.surgery_done = self.surgery, min(needed, body.surgery_done + total)
        game.emit(Worked(self.surgery, lot, dice, body.surgery_done, needed, spent))
        self._close(game, crew, patient, finished=body.surgery_done >= needed)

    def _close(self, game: State, crew: Sequence[Survivor], patient: Survivor, *, finished: bool) -> None:
        if not finished:
            for each in crew:
                each.member.task = Task("operate", patient.id)
            return
        patient.body.surgery, patient.body.surgery_done = None, 0
        for each in game.survivors.values():  # Or another shift would begin the next operation unasked.
            if each.member.task == Task("operate", patient.id):
                each.member.task = None
        game.emit(OperationEnded(patient.id, self.surgery))
        if self.surgery == "cure":
            change_infection(game, patient, -patient.body.infection)
        else:
            change_health(game, patient, max(0, game.rules.medicine.rescued_health - patient.body.health))
