"""Lure: keeps some of tonight's attackers away from a building."""

from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.sunset.components import OFF_MAP, Massing
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.rules.attacks import attackers, require_attack_tonight
from game.sunset.rules.checks import require_possible_check, roll_check
from game.sunset.rules.costs import plan_action, require_in_range, require_survivor
from game.sunset.rules.lures import lured_count
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class AttackLured(Event, frozen=True):
    lot: int
    count: int


class Lure(SquadCommand, frozen=True):
    """Keeps some of tonight's attackers away. The lurer is in the building, or next to it."""

    who: int
    lot: int

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        view, near = squad.view, (squad.lot, *squad.next_door)
        targets = [it.target for it in view.attacks if it.night == view.day and it.target in near]
        return [cls(squad.best("luring"), lot) for lot in targets]

    def plan(self, game: State) -> Preview:
        lurer, attack = require_survivor(game, self.who), require_attack_tonight(game, self.lot)
        require_in_range(game, lurer, self.lot, 1)
        if attack.lured:
            raise Refusal(RefusalReason.ALREADY_DONE)
        count = lured_count(game, lurer, len(attackers(game, attack)))
        if not count:
            raise Refusal(RefusalReason.NO_DEAD)
        check = require_possible_check(game, lurer, "luring", game.rules.lures.difficulty)
        step = LureStep(self.who, self.lot, check, count)
        return plan_action(
            game, [lurer], step, roll=check, purpose="luring", lot=self.lot, gain=(count, count)
        )


class LureStep(Step, frozen=True):
    who: int
    lot: int
    check: Check
    count: int

    def run(self, game: State) -> None:
        attack = require_attack_tonight(game, self.lot)
        attack.lured = True
        if roll_check(game, game.survivors[self.who], "luring", self.check):
            turned = attackers(game, attack)[: self.count]
            attack.attackers = [entity for entity in attack.attackers if entity not in turned]
            for entity in turned:
                game.world.remove(entity, Massing)
                if game.world.lot_of(entity) == OFF_MAP:
                    game.world.delete(entity)
            game.emit(AttackLured(self.lot, self.count))
