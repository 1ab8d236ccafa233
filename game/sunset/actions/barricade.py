"""Barricade: strengthens the barricade of a held building."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.sunset.events import Barricaded
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.barricades import (
    barricade_materials,
    change_barricade,
    hammering_sounds,
    make_hammering_noise,
    max_barricade,
    require_held,
)
from game.sunset.rules.checks import effort_range, roll_effort
from game.sunset.rules.costs import plan_action, require_in_range, require_survivor
from game.sunset.rules.supplies import spend
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class Barricade(SquadCommand, frozen=True):
    who: int
    lot: int

    @classmethod
    def by(cls, squad: Squad, lot: int) -> Self:
        return cls(squad.best("building", "foreman" if lot != squad.lot else None), lot)

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [cls.by(squad, lot) for lot in (squad.lot, *squad.next_door) if squad.view.lots[lot].held]

    def plan(self, game: State) -> Preview:
        builder = require_survivor(game, self.who)
        held = require_held(game, self.lot)
        require_in_range(game, builder, self.lot, max(0, builder.stat("foreman")))
        most = max_barricade(game, self.lot)
        if held.barricade >= most:
            raise Refusal(RefusalReason.AT_ITS_BEST, most=most)
        totals = effort_range(game, [builder], "building")
        return plan_action(
            game,
            [builder],
            BarricadeStep(self.who, self.lot),
            step_cost={"materials": barricade_materials(game, self.lot, totals[0])},
            lot=self.lot,
            purpose="building",
            gain=tuple(
                min(most - held.barricade, game.rules.barricades.strength + total) for total in totals
            ),
            sounds=hammering_sounds(game, [builder]),
        )


class BarricadeStep(Step, frozen=True):
    who: int
    lot: int

    def run(self, game: State) -> None:
        builder = game.survivors[self.who]
        (die,), total = roll_effort(game, [builder], "building")
        spent = spend(game, self.lot, "materials", barricade_materials(game, self.lot, total))
        change = change_barricade(game, self.lot, game.rules.barricades.strength + total)
        game.emit(Barricaded(self.lot, change, game.held[self.lot].barricade, die, spent))
        make_hammering_noise(game, [builder], self.lot)
