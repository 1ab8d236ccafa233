"""Broadcast: calls the army, so that it comes sooner."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.costs import plan_action, require_survivor
from game.sunset.rules.effects import move_army
from game.sunset.rules.machines import radio_works, require_generator, require_radio, run_generator
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class Broadcast(SquadCommand, frozen=True):
    who: int

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [cls(squad.ready()[0].id)] if squad.has_radio(working=True) else []

    def plan(self, game: State) -> Preview:
        operator, rules, group = require_survivor(game, self.who), game.rules.machines, game.group
        require_radio(game, operator)
        if not radio_works(game):
            raise Refusal(RefusalReason.RADIO_BROKEN)
        days = min(rules.broadcast_days, rules.most_days_sooner - group.days_gained)
        if days <= 0:
            raise Refusal(RefusalReason.AT_ITS_BEST, most=rules.most_days_sooner)
        days = min(days, group.army_day - game.clock.day - 1)  # The army never comes before the next dawn.
        if days <= 0:
            raise Refusal(RefusalReason.ALREADY_DONE)
        if group.broadcast_on == game.clock.day:
            raise Refusal(RefusalReason.DONE_TODAY)
        require_generator(game, operator.lot)
        return plan_action(
            game, [operator], BroadcastStep(operator.lot, days), cost={"fuel": 1}, gain=(days, days)
        )


class BroadcastStep(Step, frozen=True):
    lot: int
    days: int

    def run(self, game: State) -> None:
        game.group.broadcast_on = game.clock.day
        game.group.days_gained += self.days
        move_army(game, -self.days)
        run_generator(game, self.lot)
