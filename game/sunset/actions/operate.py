"""Operate: saves someone who is dying, or cures an infection."""

from collections.abc import Iterator, Sequence
from typing import Literal, Self

from game.engine.commands import Event, Refusal
from game.sunset.components import InSurgery, Task
from game.sunset.content.stats import Resource
from game.sunset.events import Worked
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.ambush import (
    Activity,
    WorkStep,
    ambush_chance,
    still_there,
    work_after_ambush,
)
from game.sunset.rules.checks import roll_effort, work_odds
from game.sunset.rules.costs import plan_action, require_ability, require_able_party, require_patient
from game.sunset.rules.health import change_health, change_infection
from game.sunset.rules.machines import require_generator, run_generator
from game.sunset.rules.memories import remember_deed
from game.sunset.rules.supplies import spend
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State
from game.sunset.survivor import Survivor


class OperationEnded(Event, frozen=True):
    patient: int
    kind: Literal["rescue", "cure"]


Surgery = Literal["rescue", "cure"]


def _require_surgery(patient: Survivor) -> Surgery:
    if patient.able and not patient.infection:
        raise Refusal(RefusalReason.NO_OPERATION, who=patient.id)
    return "cure" if patient.able else "rescue"


def _begun(game: State, patient: Survivor, surgery: Surgery) -> InSurgery | None:
    under_way = game.world.find(patient.id, InSurgery)
    return under_way if under_way and under_way.kind == surgery else None


def _work_needed(game: State, patient: Survivor, surgery: Surgery) -> int:
    mildest, worst = game.rules.medicine.operation
    dying = max(1, game.rules.health.dying)
    percent = patient.infection if surgery == "cure" else (dying - patient.health) * 100 // dying
    return mildest + (worst - mildest) * percent // 100


def _medicine_needed(game: State, patient: Survivor, surgery: Surgery) -> int:
    rules = game.rules.medicine
    return rules.rescue_medicine if surgery == "rescue" else rules.cure_price(patient.infection)


class Operate(SquadCommand, frozen=True):
    """Saves a dying patient, or else cures their infection. The first work spends the Medicine."""

    who: tuple[int, ...]
    patient: int
    powered: bool = False

    @classmethod
    def suggestions(cls, squad: Squad) -> Iterator[Self]:
        ready = squad.ready(squad.rules.medicine.operation_ap)
        for patient in squad.present:
            if patient.infection or not patient.able:
                others = [each for each in squad.people if each.able and each is not patient]
                # If only the patient has the time, the refusal is about the best Medic among the rest.
                best = sorted(others, key=lambda each: -each.levels["medic"])[:1]
                surgeons = ids([each for each in ready if each is not patient] or best)
                yield cls(surgeons or (patient.id,), patient.id)
                if surgeons and patient.stat("operating_room"):
                    yield cls(surgeons, patient.id, powered=True)

    def plan(self, game: State) -> Preview:
        crew, rules = require_able_party(game, self.who), game.rules.medicine
        if self.patient in self.who:
            raise Refusal(RefusalReason.OWN_SURGEON)
        patient, lot = require_patient(game, crew[0], self.patient), crew[0].lot
        surgery = _require_surgery(patient)
        ability = "treats_serious" if surgery == "rescue" else "treats_infection"
        require_ability(game, crew, ability, ap=rules.operation_ap, patient=patient)
        begun = _begun(game, patient, surgery)
        cost: dict[Resource, int] = {"fuel": int(self.powered)}
        if self.powered:
            if crew[0].stat("operating_room") <= 0:
                raise Refusal(RefusalReason.NO_OPERATING_ROOM)
            require_generator(game, lot)
        done, needed = begun.done if begun else 0, _work_needed(game, patient, surgery)
        return plan_action(
            game,
            crew,
            OperateStep(self.who, self.patient, surgery, self.powered, lot),
            ap=rules.operation_ap,
            cost=cost,
            step_cost=None if begun else {"medicine": _medicine_needed(game, patient, surgery)},
            purpose="operating",
            work=work_odds(game, crew, "operating", done, needed, rules.power_bonus * self.powered),
            ambush=ambush_chance(game, lot, game.people_on(lot), Activity.LINGERING),
        )


class OperateStep(WorkStep, frozen=True):
    who: tuple[int, ...]
    patient: int
    surgery: Surgery
    powered: bool
    lot: int

    def run(self, game: State) -> None:
        if not (patient := game.survivors.get(self.patient)):  # The ambush killed them.
            return
        lot, rules = self.lot, game.rules.medicine
        crew, begun = still_there(game, self.who, lot), _begun(game, patient, self.surgery)
        if self.powered and not self.ambushed:
            run_generator(game, lot)
        if self.risk_ambush(game, lot):
            return
        if begun and self.ambushed:
            begun.done = work_after_ambush(game, lot, crew, begun.done)
        if not crew:
            return
        done = begun.done if begun else 0  # Work on an operation of the other kind is lost.
        dice, total = roll_effort(game, crew, "operating", rules.power_bonus * self.powered)
        spent = 0
        if not begun:
            medicine = _medicine_needed(game, patient, self.surgery)
            thrifty = medicine > 1 and max(die.face + die.bonus for die in dice) >= rules.thrifty_total
            spent = spend(game, lot, "medicine", medicine - thrifty)
        needed = _work_needed(game, patient, self.surgery)
        done = min(needed, done + total)
        game.world.add(patient.id, InSurgery(self.surgery, done))
        game.emit(Worked(self.surgery, lot, dice, done, needed, spent))
        self._finish_or_continue(game, crew, patient, finished=done >= needed)

    def _finish_or_continue(
        self, game: State, crew: Sequence[Survivor], patient: Survivor, *, finished: bool
    ) -> None:
        if not finished:
            for each in crew:
                each.task = Task("operate", patient.id)
            return
        game.world.remove(patient.id, InSurgery)
        for each in game.survivors.values():  # Or another shift would begin the next operation unasked.
            if each.task == Task("operate", patient.id):
                each.task = None
        game.emit(OperationEnded(patient.id, self.surgery))
        surgeon = max(crew, key=lambda each: each.levels["medic"])
        remember_deed(game, surgeon.id, "cured" if self.surgery == "cure" else "saved", patient.id)
        if self.surgery == "cure":
            change_infection(game, patient, -patient.infection)
        else:
            change_health(game, patient, max(0, game.rules.medicine.rescued_health - patient.health))
