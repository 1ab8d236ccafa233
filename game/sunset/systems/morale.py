"""Restoring Will, and what people do when it is nearly gone."""

from typing import Literal

from game.engine.commands import Command, Refusal, Step
from game.engine.dice import throw
from game.engine.world import Processor
from game.sunset.content.stats import RESOURCES
from game.sunset.events import Lost, NervesFailed
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import amount
from game.sunset.state import Moment, State
from game.sunset.survivor import Survivor, on_their_feet
from game.sunset.systems.crew import one, order
from game.sunset.systems.medicine import patient_of
from game.sunset.systems.noise import make_noise
from game.sunset.systems.stores import available, spend
from game.sunset.systems.travel import refuge, relocate
from game.sunset.systems.will import FULL, calm, hearten, shock

_PANICS: tuple[Literal["freeze", "flee", "scream", "waste"], ...] = ("freeze", "flee", "scream", "waste")


class PepTalk(Command, frozen=True):
    who: int

    def plan(self, game: State) -> Preview:
        leader, rules = one(game, self.who), game.rules.will
        if leader.id != game.group.leader:
            raise Refusal(RefusalReason.NOT_LEADER)
        if game.group.pep_talk_on == game.clock.day:
            raise Refusal(RefusalReason.DONE_TODAY)
        broadcast = leader.supplied and leader.stat("rousing") > 0
        listeners = [
            each
            for each in game.survivors.values()
            if (each.lot == leader.lot or (broadcast and each.supplied))
            and each.mood == "steady"
            and each.body.will < FULL
        ]
        if not listeners:
            raise Refusal(RefusalReason.NOBODY_LISTENS, shaken=rules.shaken)
        gain = min(amount(rules.pep_talk)), max(amount(rules.pep_talk))
        return order(game, [leader], Speaking(ids(listeners)), gain=gain)


class Speaking(Step, frozen=True):
    listeners: tuple[int, ...]

    def run(self, game: State) -> None:
        game.group.pep_talk_on = game.clock.day
        gain = throw(amount(game.rules.will.pep_talk), game.dice).worth
        hearten(game, (game.survivors[who] for who in self.listeners), gain, "pep_talk")


class Sedate(Command, frozen=True):
    who: int
    patient: int

    def plan(self, game: State) -> Preview:
        medic, rules = one(game, self.who), game.rules.will
        patient = patient_of(game, medic, self.patient)
        if patient.mood == "steady":
            raise Refusal(RefusalReason.NOT_SHAKEN, who=patient.id, shaken=rules.shaken)
        everyone = [each for each in game.people_on(medic.lot) if each.mood != "steady"]
        step = Sedating(ids(everyone if medic.stat("group_therapy") > 0 else [patient]))
        return order(game, [medic], step, cost={"medicine": 1}, gain=(rules.sedative, rules.sedative))


class Sedating(Step, frozen=True):
    patients: tuple[int, ...]

    def run(self, game: State) -> None:
        calm(game, (game.survivors[who] for who in self.patients), game.rules.will.sedative)


class NervesFray(Processor):
    """The game master acts for those whose Will is critically low."""

    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        stream, rules = game.streams["nerves"], game.rules.will
        for survivor in on_their_feet(game.survivors.values()):
            if (mood := survivor.mood) in ("steady", "shaken"):
                continue
            others = [each for each in game.able_on(survivor.lot) if each is not survivor]
            if mood == "panic":
                self._panic(game, survivor)
            elif mood == "depressed" and stream.percent(rules.outburst):
                game.emit(NervesFailed(survivor.id, "brood"))
                survivor.member.ap = max(0, survivor.member.ap - 1)
            elif mood == "irritated" and others and stream.percent(rules.outburst):
                game.emit(NervesFailed(survivor.id, "quarrel"))
                shock(game, {stream.pick(others): rules.quarrel}, "quarrel")

    def _panic(self, game: State, survivor: Survivor) -> None:
        stream, lot = game.streams["nerves"], survivor.lot
        to_hand = [resource for resource in RESOURCES if available(game, lot, resource)]
        act = stream.pick([act for act in _PANICS if to_hand or act != "waste"])
        game.emit(NervesFailed(survivor.id, act))
        if act == "freeze":
            survivor.member.ap = 0
        elif act == "flee":
            relocate(game, [survivor], refuge(game, lot), "flee")
        elif act == "scream":
            make_noise(game, lot, game.rules.will.scream)
        else:
            resource = stream.pick(to_hand)
            game.emit(Lost("wasted", {resource: spend(game, lot, resource, 1)}))
