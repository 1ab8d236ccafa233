"""Treat: restores the Health of someone who is wounded."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.sunset.components import FULL
from game.sunset.events import Treated
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.checks import effort_range, roll_effort
from game.sunset.rules.costs import plan_action, require_ability, require_patient, require_survivor
from game.sunset.rules.health import change_health
from game.sunset.rules.memories import remember_deed
from game.sunset.rules.supplies import spend
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class Treat(SquadCommand, frozen=True):
    who: int
    patient: int

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        hurt = [each for each in squad.present if each.able and each.health < FULL]
        return [cls(squad.best("treating", "treats_serious"), patient.id) for patient in hurt]

    def plan(self, game: State) -> Preview:
        medic = require_survivor(game, self.who)
        patient = require_patient(game, medic, self.patient)
        health = patient.health
        if health == FULL:
            raise Refusal(RefusalReason.UNHURT, who=patient.id)
        if not patient.able:
            raise Refusal(RefusalReason.NEEDS_OPERATION, who=patient.id)
        if health <= game.rules.health.serious:
            require_ability(game, [medic], "treats_serious")
        gain = tuple(
            min(FULL - health, game.rules.medicine.healed(total))
            for total in effort_range(game, [medic], "treating")
        )
        step = TreatStep(self.who, self.patient)
        return plan_action(game, [medic], step, step_cost={"medicine": 1}, purpose="treating", gain=gain)


class TreatStep(Step, frozen=True):
    who: int
    patient: int

    def run(self, game: State) -> None:
        medic = game.survivors[self.who]
        (die,), total = roll_effort(game, [medic], "treating")
        spent = spend(game, medic.lot, "medicine", int(total < game.rules.medicine.thrifty_total))
        game.emit(Treated(die, self.patient, spent))
        remember_deed(game, self.who, "treated", self.patient)
        healed, shared = game.rules.medicine.healed(total), max(0, medic.stat("triage"))
        for each in game.able_on(medic.lot):
            if medic.can_treat(each):
                change_health(game, each, healed if each.id == self.patient else healed * shared // 100)
