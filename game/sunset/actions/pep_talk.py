"""Pep talk: the Leader restores the Will of those who are not yet shaken."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.engine.dice import throw
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import die_of
from game.sunset.rules.costs import plan_action, require_survivor
from game.sunset.rules.will import FULL, gain_will
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class PepTalk(SquadCommand, frozen=True):
    who: int

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [cls(each.id) for each in squad.people if each.id == squad.view.leader]

    def plan(self, game: State) -> Preview:
        leader, rules = require_survivor(game, self.who), game.rules.will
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
        faces, room = die_of(rules.pep_talk), [FULL - each.body.will for each in listeners]
        gain = min(*faces, *room), min(max(faces), max(room))
        return plan_action(game, [leader], PepTalkStep(ids(listeners)), gain=gain)


class PepTalkStep(Step, frozen=True):
    listeners: tuple[int, ...]

    def run(self, game: State) -> None:
        game.group.pep_talk_on = game.clock.day
        gain = throw(die_of(game.rules.will.pep_talk), game.dice("pep_talk")).worth
        gain_will(game, (game.survivors[who] for who in self.listeners), gain, "pep_talk")
