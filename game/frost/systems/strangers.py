"""Marks the strangers who have come into sight."""

from game.engine.world import Processor
from game.frost.rules.allies import make_known, unknown_strangers
from game.frost.rules.enemies import sight_range
from game.frost.state import Moment, State


class StrangerSightSystem(Processor):
    moment = Moment.IDLE

    def run(self, game: State) -> None:
        distances, reach = game.map.ways.distances(game.lot), sight_range(game)
        for stranger in unknown_strangers(game):
            if distances[game.world.lot_of(stranger)] <= reach:
                make_known(game, stranger)
