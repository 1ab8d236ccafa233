"""Chooses the next scene, and who plays in it."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from game.effects.context import SceneContext
from game.effects.scenes import Mood, Role, Scene
from game.effects.vocabulary import Cast
from game.engine.streams import Stream


class CastScene(Struct, frozen=True):
    scene: str
    cast: Cast


def next_scene(
    scenes: Mapping[str, Scene[Any]],
    moods: Mapping[Mood, int],
    context: SceneContext[Any, Any],
    stream: Stream,
) -> CastScene | None:
    """Picks a scene and marks it played. A sequel that is due comes before anything new."""
    story, day = context.game.story, context.game.clock.day

    def is_ready(name: str) -> bool:
        may_repeat = scenes[name].repeat_after is not None and not context.is_used_up(f"scenes.{name}")
        return may_repeat or name not in story.played

    story.sequels = [
        sequel
        for sequel in story.sequels
        if (sequel.scene not in story.played or scenes[sequel.scene].repeat_after)
        and not any(
            context.is_gone(who) for role, who in sequel.cast.items() if role in scenes[sequel.scene].cast
        )
    ]
    due = [
        (sequel.scene, sequel.cast)
        for sequel in story.sequels
        if sequel.day <= day and is_ready(sequel.scene)
    ]
    fresh = {
        name: scene.weight * moods[scene.mood]
        for name, scene in scenes.items()
        if not scene.sequel and moods[scene.mood] and is_ready(name)
    }
    while due or fresh:
        name, kept = due.pop(0) if due else (stream.weighted(fresh), {})
        fresh.pop(name, None)
        cast = cast_scene(scenes[name], kept, context, stream)
        if cast is not None:
            if name not in story.played:
                story.played.append(name)
            if wait := scenes[name].repeat_after:
                story.start_cooldown(f"scenes.{name}", context.game.clock.first_turn_of(day + wait))
                story.sequels = [it for it in story.sequels if it.scene != name or it.day > day]
            return CastScene(name, cast)
    return None


def cast_scene(scene: Scene[Any], kept: Cast, context: SceneContext[Any, Any], stream: Stream) -> Cast | None:
    """Fills the roles that are not `kept`. Returns None if one stays empty, or the scene does not fit."""
    actors = context.actors()
    cast = {role: who for role, who in kept.items() if role in scene.cast}
    if not actors or any(who not in actors for who in cast.values()):
        return None
    free = stream.shuffled(who for who in actors if who not in cast.values())
    for name, role in scene.cast.items():
        if name not in cast:
            who = _best_for(role, free, context)
            if who is None:
                return None
            cast[name] = who
            free.remove(who)
    return None if context.first_unmet(scene.when, cast) else {name: cast[name] for name in scene.cast}


def forced_cast(scene: Scene[Any], context: SceneContext[Any, Any]) -> Cast | None:
    """Fills the roles whatever their conditions say. Returns None if there are too few people."""
    free, cast = list(context.actors()), {}
    if len(free) < max(1, len(scene.cast)):
        return None
    for name, role in scene.cast.items():
        cast[name] = _best_for(role, free, context) or free[0]
        free.remove(cast[name])
    return cast


def _best_for(role: Role, free: list[int], context: SceneContext[Any, Any]) -> int | None:
    def score(who: int) -> int:
        most = context.measure(role.most, who) if role.most else 0
        return most - (context.measure(role.least, who) if role.least else 0)

    fit = [who for who in free if all(need.allows(context.measure(need, who)) for need in role.when)]
    return max(fit, key=score, default=None)
