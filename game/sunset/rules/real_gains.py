"""Works out how much of an effect's gain there is room for. Only screens ask."""

from collections.abc import Sequence

from game.effects.vocabulary import Effect
from game.engine.commands import Query
from game.sunset.components import FULL
from game.sunset.content.stats import USER
from game.sunset.rules.barricades import max_barricade
from game.sunset.rules.conditions import SunsetContext, context_for
from game.sunset.rules.effects_on_lots import held_lots_of
from game.sunset.rules.effects_on_people import people_of
from game.sunset.state import State


def _room(at: SunsetContext, effect: Effect) -> list[int]:
    """Returns how much each of the effect's targets could gain of it."""
    game = at.game
    match effect.do:
        case "barricade":
            return [max_barricade(game, lot) - game.held[lot].barricade for lot in held_lots_of(at, effect)]
        case "health":
            return [FULL - each.health for each in people_of(at, effect)]
        case "heal":
            return [FULL - each.health for each in people_of(at, effect) if each.treatable]
        case "will":
            return [FULL - each.body.will for each in people_of(at, effect) if each.mood == "steady"]
        case "calm":
            return [FULL - each.body.will for each in people_of(at, effect)]
        case "slow_infection":
            return [effect.by for each in people_of(at, effect) if each.infection]
    return [effect.by]


class RealGains(Query[list[Effect]], frozen=True):
    """Asks for these effects, with each gain cut to the most that any of its targets would get now."""

    effects: Sequence[Effect]
    user: int
    target: int | None

    def answer(self, game: State) -> list[Effect]:
        lot = game.survivors[self.user].lot
        at = context_for(game, lot, {USER: self.user}, target=lot if self.target is None else self.target)
        return [
            it.model_copy(update={"by": min(it.by, max([0, *_room(at, it)]))}) if it.by > 0 else it
            for it in self.effects
        ]
