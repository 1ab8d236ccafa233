"""Restores worn weapons at dawn, unless the player has switched that off."""

from game.engine.world import Processor
from game.sunset.rules.restoring import restore_worn_weapons
from game.sunset.state import Moment, State


class RestoringSystem(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        if game.group.restores_weapons:
            restore_worn_weapons(game)
