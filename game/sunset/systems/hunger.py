"""Feeds the group at dawn, and weakens those who go without."""

from game.engine.world import Processor
from game.sunset.components import Cause
from game.sunset.events import Ate
from game.sunset.rules.health import change_health
from game.sunset.rules.supplies import food_eaten, spend
from game.sunset.rules.will import lose_will
from game.sunset.state import Moment, State
from game.sunset.survivor import Survivor


class HungerSystem(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        hungriest = sorted(game.survivors.values(), key=lambda each: -each.hunger)
        eaten = fed_from_stock = 0
        hungry = []
        for survivor in hungriest:
            need = (
                food_eaten(game, fed_from_stock + 1) - food_eaten(game, fed_from_stock)
                if survivor.supplied
                else 1
            )
            if spend(game, survivor.lot, "food", need) == need:
                eaten, fed_from_stock, survivor.hunger = eaten + need, fed_from_stock + survivor.supplied, 0
            else:
                hungry.append(survivor)
        game.emit(Ate(eaten, tuple(each.id for each in hungry)))
        if hungry:
            self._starve(game, hungry)

    def _starve(self, game: State, hungry: list[Survivor]) -> None:
        rules = game.rules.hunger
        game.group.strain += game.rules.pacing.hunger
        lose_will(game, dict.fromkeys(hungry, rules.will), "hunger")
        for survivor in hungry:
            survivor.hunger += 1
            if survivor.hunger >= rules.starving_from:
                change_health(game, survivor, -rules.health, Cause.HUNGER)
