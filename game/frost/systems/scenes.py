"""Plays a scene at nightfall."""

from game.engine.world import Processor
from game.frost.rules.scenes import maybe_start_scene
from game.frost.state import Moment, State


class NightSceneSystem(Processor):
    moment = Moment.DUSK

    def run(self, game: State) -> None:
        maybe_start_scene(game, game.rules.pacing.night)
