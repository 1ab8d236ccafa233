"""Set a trap: kills the first enemies of the next attack on a held building."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.sunset.content.stats import Resource
from game.sunset.events import TrapSet
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.barricades import require_held
from game.sunset.rules.checks import effort_range, roll_effort
from game.sunset.rules.costs import plan_action, require_survivor
from game.sunset.rules.supplies import spend
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


def _trap_kills(game: State, total: int) -> int:
    return 1 + total // game.rules.barricades.trap_points_per_kill


class SetTrap(SquadCommand, frozen=True):
    who: int

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [cls(squad.best("trapping", "free_traps"))] if squad.here.held else []

    def plan(self, game: State) -> Preview:
        trapper, rules = require_survivor(game, self.who), game.rules.barricades
        if len(require_held(game, trapper.lot).traps) >= rules.traps:
            raise Refusal(RefusalReason.AT_ITS_BEST, most=rules.traps)
        cost = dict(rules.trap_cost)
        if trapper.stat("free_traps") > 0:
            cost.pop("tools", None)
        kills = tuple(_trap_kills(game, total) for total in effort_range(game, [trapper], "trapping"))
        return plan_action(
            game, [trapper], SetTrapStep(self.who, cost), step_cost=cost, purpose="trapping", gain=kills
        )


class SetTrapStep(Step, frozen=True):
    who: int
    cost: dict[Resource, int]

    def run(self, game: State) -> None:
        trapper = game.survivors[self.who]
        (die,), total = roll_effort(game, [trapper], "trapping")
        # Paid after the roll, so that the last Tool still gives the bonus that the preview counted.
        for resource, amount in self.cost.items():
            spend(game, trapper.lot, resource, amount)
        game.held[trapper.lot].traps.append(_trap_kills(game, total))
        game.emit(TrapSet(trapper.lot, _trap_kills(game, total), die))
