"""Decides at dawn whether the game is won or lost."""

from game.engine.world import Processor
from game.sunset.rules.ending import RecordDayStep, end_game, fewest_buildings_allowed
from game.sunset.state import Moment, State


class EndingSystem(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        group = game.group
        RecordDayStep().run(game)
        if not game.held:
            end_game(game, "no_shelter")
        elif group.roused and len(game.held) >= game.rules.goal.buildings:
            end_game(game, "held")
        elif game.clock.day >= group.army_day:
            end_game(game, "rescued")
        elif len(game.held) < fewest_buildings_allowed(game, game.clock.day):
            end_game(game, "routed")
        group.roused = False
