"""The rest of the night, and the morning's accounts."""

from collections import Counter

from game.engine.commands import Step
from game.engine.world import Processor
from game.sunset.components import Cause
from game.sunset.content.stats import Resource
from game.sunset.events import Ate, Gained
from game.sunset.state import Moment, State
from game.sunset.survivor import Survivor
from game.sunset.systems.ambush import Activity, risk_ambush
from game.sunset.systems.effects import Stage, apply
from game.sunset.systems.health import change_health
from game.sunset.systems.stores import deliver, food_eaten, spend
from game.sunset.systems.will import shock


class SquadsSleepRough(Processor):
    """Before the attacks: those whom a fallen building puts in the street have had their fight already."""

    moment = Moment.LIGHTS_OUT

    def run(self, game: State) -> None:
        outside = [each for each in game.survivors.values() if each.lot not in game.held]
        shock(game, dict.fromkeys(outside, game.rules.will.night_outside), "outside")
        game.schedule(*(SleepingRough(lot) for lot in sorted({each.lot for each in outside})))


class SleepingRough(Step, frozen=True):
    lot: int

    def run(self, game: State) -> None:
        if squad := game.people_on(self.lot):
            risk_ambush(game, self.lot, squad, Activity.LINGERING)


class BuildingsYield(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        due = [lot for lot in game.held if game.clock.day % game.kind_at(lot).every == 0]
        harvest: Counter[Resource] = Counter()
        for lot in due:
            harvest.update(game.kind_at(lot).yields)
        harvest["food"] += sum(held.garden for held in game.held.values())
        if game.held:
            deliver(game, next(iter(game.held)), Gained("yield", dict(+harvest)))
        for lot in {game.buildings[lot].kind: lot for lot in due}.values():
            apply(game, game.kind_at(lot).at_dawn, Stage(lot))


class EveryoneEats(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        hungriest = sorted(game.survivors.values(), key=lambda each: -each.body.hunger)
        eaten = at_table = 0
        hungry = []
        for survivor in hungriest:
            need = food_eaten(game, at_table + 1) - food_eaten(game, at_table) if survivor.supplied else 1
            if spend(game, survivor.lot, "food", need) == need:
                eaten, at_table, survivor.body.hunger = eaten + need, at_table + survivor.supplied, 0
            else:
                hungry.append(survivor)
        game.emit(Ate(eaten, tuple(each.id for each in hungry)))
        if hungry:
            self._go_hungry(game, hungry)

    def _go_hungry(self, game: State, hungry: list[Survivor]) -> None:
        rules = game.rules.hunger
        game.group.strain += game.rules.pacing.hunger
        shock(game, dict.fromkeys(hungry, rules.will), "hunger")
        for survivor in hungry:
            survivor.body.hunger += 1
            if survivor.body.hunger >= rules.starving_from:
                change_health(game, survivor, -rules.health, Cause.HUNGER)
