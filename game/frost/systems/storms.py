"""Plays a scene in the afternoon of each blizzard."""

from game.city.clock import Phase
from game.engine.world import Processor
from game.frost.content.stats import YOU
from game.frost.rules.scenes import OpenSceneStep
from game.frost.rules.weather import weather_today
from game.frost.state import Moment, State


class StormSystem(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        if not weather_today(game).blizzard or game.clock.phase is not Phase.AFTERNOON:
            return
        storms = [name for name, it in game.content.scenes.items() if it.storm and list(it.cast) == [YOU]]
        if storms := game.streams.fixed("storms").shuffled(storms):
            earlier = sum(day < game.clock.day for day in game.town.blizzards)
            game.schedule(OpenSceneStep(storms[earlier % len(storms)], {YOU: game.you}))
