"""Sedate: spends Medicine to restore the Will of the shaken."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.costs import plan_action, require_patient, require_survivor
from game.sunset.rules.will import sedate
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class Sedate(SquadCommand, frozen=True):
    who: int
    patient: int

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        shaken = sorted((each for each in squad.present if each.mood != "steady"), key=lambda each: each.will)
        return [cls(squad.best("medic", "group_therapy"), patient.id) for patient in shaken]

    def plan(self, game: State) -> Preview:
        medic, rules = require_survivor(game, self.who), game.rules.will
        patient = require_patient(game, medic, self.patient)
        if patient.mood == "steady":
            raise Refusal(RefusalReason.NOT_SHAKEN, who=patient.id, shaken=rules.shaken)
        everyone = [each for each in game.people_on(medic.lot) if each.mood != "steady"]
        step = SedateStep(ids(everyone if medic.stat("group_therapy") > 0 else [patient]))
        return plan_action(game, [medic], step, cost={"medicine": 1}, gain=(rules.sedative, rules.sedative))


class SedateStep(Step, frozen=True):
    patients: tuple[int, ...]

    def run(self, game: State) -> None:
        sedate(game, (game.survivors[who] for who in self.patients), game.rules.will.sedative)
