"""Fits a part that has reached its site, and settles whether the survivor is Overloaded."""

from game.engine.world import Processor
from game.frost.events import PartFitted
from game.frost.rules import statuses
from game.frost.rules.boons import is_collapsed, stat
from game.frost.rules.inventory import change_count
from game.frost.rules.loads import hauled_item
from game.frost.state import Moment, State


class LoadSystem(Processor):
    moment = Moment.UPKEEP

    def run(self, game: State) -> None:
        load = hauled_item(game)
        if load and (site := game.content.items[load].fits) and game.town.sites[site] == game.lot:
            change_count(game.goods, load, -1)
            game.progress.fitted.append(load)
            game.emit(PartFitted(load, game.lot))
            load = None
        loads = bool(load) + sum(is_collapsed(game, who) for who in game.allies)
        if loads and loads > stat(game, "hauling"):
            statuses.add_status(game, "overloaded")
        else:
            statuses.remove_status(game, "overloaded")
