"""Plays about one scene a day."""

from game.city.clock import Phase
from game.effects.director import next_scene
from game.engine.world import Processor
from game.sunset.rules.conditions import context_for
from game.sunset.rules.scenes import moods, open_scene
from game.sunset.state import Moment, State


class SceneSystem(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        rules, stream, day = game.rules.pacing, game.dice("scene"), game.clock.day
        due = game.clock.phase is Phase.AFTERNOON and day >= rules.first_day and stream.percent(rules.chance)
        if (
            due
            and game.held
            and (chosen := next_scene(game.content.scenes, moods(game), context_for(game), stream))
        ):
            open_scene(game, chosen)
