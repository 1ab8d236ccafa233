"""Starts at most one scene a day, picked to pace the run."""

from collections.abc import Mapping

from game.effects.director import next_scene
from game.effects.scenes import Mood
from game.effects.vocabulary import Cast
from game.engine.commands import Decision, Step
from game.frost.components import Ally, InParty, Reserves
from game.frost.content.schema import MAD
from game.frost.content.stats import YOU
from game.frost.events import SceneBegan
from game.frost.rules.conditions import context_for
from game.frost.rules.costs import SpendActionStep
from game.frost.rules.food import food_days
from game.frost.state import State

_SCENE = "scene"


def _mood_weights(game: State) -> Mapping[Mood, int]:
    rules, reserves = game.rules.pacing, game.reserves
    if min(reserves.now["health"], reserves.now["sanity"]) <= rules.strained_at:
        return rules.strained
    safe = reserves.now["health"] == reserves.most["health"] and food_days(game) >= rules.safe_food_days
    return rules.safe if safe else rules.steady


def maybe_start_scene(game: State, percent: int) -> None:
    stream = game.streams["scenes"]
    if _SCENE in game.budget.done_today or not stream.percent(percent):
        return
    if chosen := next_scene(game.content.scenes, _mood_weights(game), context_for(game), stream):
        game.budget.done_today.append(_SCENE)
        game.schedule(OpenSceneStep(chosen.scene, chosen.cast))


def madness_scene(game: State) -> Step | None:
    """Returns the step that opens the scene of an ally whose Sanity is gone, if there is one."""
    allies = game.world.query(Ally, InParty, Reserves)
    mad = next((who for who, _, _, reserves in allies if not reserves.now["sanity"]), None)
    return None if mad is None else OpenSceneStep(game.rules.pacing.madness, {YOU: game.you, MAD: mad})


class OpenSceneStep(Step, frozen=True):
    scene: str
    cast: Cast
    spend_action: SpendActionStep | None = None

    def run(self, game: State) -> None:
        game.emit(SceneBegan(self.scene, self.cast, game.lot))
        game.schedule(AskScene(self.scene, self.cast, self.spend_action))


class AskScene(Decision, frozen=True):
    scene: str
    cast: Cast
    spend_action: SpendActionStep | None = None
    """A chapter takes this action, but only once a choice is made."""
