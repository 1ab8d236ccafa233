"""Decides at dawn whether the game is won."""

from game.engine.world import Processor
from game.sunset.rules.ending import RecordDayStep, end_game, little_is_saved
from game.sunset.state import Moment, State


class EndingSystem(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        group = game.group
        RecordDayStep().run(game)
        if group.roused and len(game.held) >= game.rules.goal.buildings:
            end_game(game, "held")
        elif game.clock.day >= game.army_day:
            end_game(game, "little_saved" if little_is_saved(game) else "rescued")
        group.roused = False
