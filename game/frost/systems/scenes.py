"""Plays a scene at nightfall."""

from game.engine.world import Processor
from game.frost.rules.scenes import maybe_play
from game.frost.state import Moment, State


class NightSceneSystem(Processor):
    moment = Moment.DUSK

    def run(self, game: State) -> None:
        maybe_play(game, game.rules.pacing.night)
