"""Plays the last night: the scenes of an ending, one after another, before it is won."""

from game.engine.commands import Step
from game.frost.components import LastNight
from game.frost.content.stats import YOU
from game.frost.content.story import Win
from game.frost.events import LastNightBegan
from game.frost.rules.ending import end_game
from game.frost.rules.gratitude import helpers_of
from game.frost.rules.scenes import OpenSceneStep
from game.frost.state import State


def begin_last_night(game: State, ending: Win) -> None:
    if game.outcome or game.progress.last_night:
        return
    if not (scenes := game.content.endings[ending].last_night):
        end_game(game, ending)
        return
    helpers = helpers_of(game)
    game.progress.last_night = LastNight(ending, helpers)
    game.emit(LastNightBegan(len(scenes), tuple(helpers)))
    game.schedule(LastNightStep())


def count_scene(game: State, *, passed: bool) -> None:
    """Counts a scene that has ended, if it was one of the last night's."""
    if night := game.progress.last_night:
        night.played += 1
        night.failures += not passed


class LastNightStep(Step, frozen=True):
    """Opens the next scene, or ends the game."""

    def run(self, game: State) -> None:
        if not (night := game.progress.last_night):
            return
        scenes = game.content.endings[night.ending].last_night[night.played :]
        if night.failures >= game.rules.last_night.lost_at:
            end_game(game, "frost")
        elif scenes:
            game.schedule(OpenSceneStep(scenes[0], {YOU: game.you}), self)
        else:
            end_game(game, night.ending)
