"""Adds what the held buildings yield to the stock."""

from collections import Counter

from game.engine.world import Processor
from game.sunset.content.stats import Resource
from game.sunset.events import Gained
from game.sunset.rules.conditions import context_for
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.supplies import deliver
from game.sunset.state import Moment, State


class HarvestSystem(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        due = [lot for lot in game.working_buildings() if game.clock.day % game.kind_at(lot).every == 0]
        harvest: Counter[Resource] = Counter()
        for lot in due:
            harvest.update(game.kind_at(lot).yields)
        harvest["food"] += sum(held.garden for held in game.held.values())
        if game.held:
            deliver(game, next(iter(game.held)), Gained("yield", dict(+harvest)))
        for lot in {game.buildings[lot].kind: lot for lot in due}.values():
            REGISTRY.apply(context_for(game, lot), game.kind_at(lot).at_dawn)
