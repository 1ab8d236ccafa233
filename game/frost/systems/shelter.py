"""Puts out the fires at dawn, and ends each household's welcome."""

from game.engine.world import Processor
from game.frost.components import Fire, Welcome
from game.frost.state import Moment, State


class ShelterSystem(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        for kind in (Fire, Welcome):
            for sector, _ in game.world.query(kind):
                game.world.remove(sector, kind)
