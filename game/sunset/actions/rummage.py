"""Rummage: looks for the valuable item that a building hides best."""

from typing import Self

from game.engine.commands import Refusal
from game.sunset.events import Gained
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.rules.ambush import Activity, WorkStep, ambush_chance, still_there
from game.sunset.rules.checks import require_possible_check, roll_check
from game.sunset.rules.costs import plan_action, require_survivor
from game.sunset.rules.searches import hiding_place_known
from game.sunset.rules.supplies import deliver
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class Rummage(SquadCommand, frozen=True):
    """Searches for the valuable item, once its hiding place has been noticed."""

    who: int

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [cls(squad.best("valuables"))]

    def plan(self, game: State) -> Preview:
        survivor = require_survivor(game, self.who)
        lot = survivor.lot
        if not hiding_place_known(game, game.buildings[lot]):
            raise Refusal(RefusalReason.NOTHING_HIDDEN)
        check = require_possible_check(game, survivor, "valuables", game.rules.searching.valuables)
        ambush = ambush_chance(game, lot, game.people_on(lot), Activity.SEARCHING)
        return plan_action(
            game,
            [survivor],
            RummageStep(self.who, lot, check),
            roll=check,
            purpose="valuables",
            ambush=ambush,
        )


class RummageStep(WorkStep, frozen=True):
    who: int
    lot: int
    check: Check

    def run(self, game: State) -> None:
        if self.risk_ambush(game, self.lot, Activity.SEARCHING):
            return
        if not still_there(game, [self.who], self.lot):
            return
        building = game.buildings[self.lot]
        if building.valuable and roll_check(game, game.survivors[self.who], "valuables", self.check):
            deliver(game, self.lot, Gained("search", {}, (building.valuable,)))
            building.valuable = None
