"""Set a trap: kills the first enemies of the next attack on a held building, or of a horde on its route."""

from typing import Self

from game.engine.commands import Refusal
from game.sunset.content.stats import Resource
from game.sunset.events import TrapSet
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.ambush import Activity, WorkStep, ambush_chance, still_there
from game.sunset.rules.attacks import announced_attacks
from game.sunset.rules.checks import effort_range, roll_effort
from game.sunset.rules.costs import plan_action, require_survivor
from game.sunset.rules.hordes import horde_route
from game.sunset.rules.supplies import spend
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


def _trap_kills(game: State, total: int) -> int:
    return 1 + total // game.rules.barricades.trap_points_per_kill


def _traps_on(game: State, lot: int) -> list[int]:
    return game.held[lot].traps if lot in game.held else game.buildings[lot].traps


class SetTrap(SquadCommand, frozen=True):
    who: int

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        on_a_route = any(squad.lot in attack.route for attack in squad.view.attacks)
        return [cls(squad.best("trapping", "free_traps"))] if squad.here.held or on_a_route else []

    def plan(self, game: State) -> Preview:
        trapper, rules = require_survivor(game, self.who), game.rules.barricades
        lot = trapper.lot
        if lot not in game.held and not any(lot in horde_route(game, it) for it in announced_attacks(game)):
            raise Refusal(RefusalReason.OFF_THE_ROUTE)
        if len(_traps_on(game, lot)) >= rules.traps:
            raise Refusal(RefusalReason.AT_ITS_BEST, most=rules.traps)
        cost = dict(rules.trap_cost)
        if trapper.stat("free_traps") > 0:
            cost.pop("tools", None)
        kills = tuple(_trap_kills(game, total) for total in effort_range(game, [trapper], "trapping"))
        return plan_action(
            game,
            [trapper],
            SetTrapStep(self.who, lot, cost),
            step_cost=cost,
            purpose="trapping",
            gain=kills,
            ambush=ambush_chance(game, lot, game.people_on(lot), Activity.LINGERING),
        )


class SetTrapStep(WorkStep, frozen=True):
    who: int
    lot: int
    cost: dict[Resource, int]

    def run(self, game: State) -> None:
        if self.risk_ambush(game, self.lot):
            return
        if not still_there(game, [self.who], self.lot):
            return
        trapper = game.survivors[self.who]
        (die,), total = roll_effort(game, [trapper], "trapping")
        # Paid after the roll, so that the last Tool still gives the bonus that the preview counted.
        for resource, amount in self.cost.items():
            spend(game, trapper.lot, resource, amount)
        _traps_on(game, self.lot).append(_trap_kills(game, total))
        game.emit(TrapSet(trapper.lot, _trap_kills(game, total), die))
