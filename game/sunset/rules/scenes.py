"""Opens a scene, and weighs which mood of scene the run needs."""

from collections.abc import Mapping

from game.effects.director import CastScene
from game.effects.scenes import Mood
from game.effects.vocabulary import Cast
from game.engine.commands import Decision
from game.sunset.events import SceneBegan
from game.sunset.rules.conditions import context_for
from game.sunset.rules.memories import remember
from game.sunset.rules.supplies import food_days
from game.sunset.state import State


def moods(game: State) -> Mapping[Mood, int]:
    rules, strain = game.rules.pacing, game.group.strain
    if strain >= rules.strained_at:
        return rules.strained
    return rules.safe if not strain and food_days(game) >= rules.safe_food_days else rules.steady


def open_scene(game: State, chosen: CastScene, lot: int | None = None) -> None:
    """Opens a scene on a lot, which by default is where the first of its cast stands."""
    if lot is None:
        host = next(iter(chosen.cast.values()), None) or context_for(game).actors()[0]
        lot = game.survivors[host].lot
    for who in chosen.cast.values():
        remember(game, who, "scene", name=chosen.scene)
    game.emit(SceneBegan(chosen.scene, chosen.cast, lot))
    game.schedule(AskScene(chosen.scene, chosen.cast, lot))


class AskScene(Decision, frozen=True):
    scene: str
    cast: Cast
    lot: int
