"""Chooses the next scene, and who plays in it."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from game.effects.context import SceneContext
from game.effects.scenes import Mood, Role, Scene
from game.effects.vocabulary import Cast
from game.engine.streams import Stream

FAVOUR = {
    **dict.fromkeys(("start", "city", "omen", "faction", "landmark"), 20),
    **dict.fromkeys(("project", "scar", "knack"), 8),
    "bond": 4,
}
"""A scene that needs one of these is so many times as likely. The more runs have it, the less it gets."""
_DRAWS = 3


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
    story = context.game.story
    story.sequels = [
        sequel
        for sequel in story.sequels
        if (sequel.scene not in story.played or scenes[sequel.scene].repeat_after)
        and not any(
            context.is_gone(who) for role, who in sequel.cast.items() if role in scenes[sequel.scene].cast
        )
    ]
    for sequel in story.sequels:
        scene = scenes[sequel.scene]
        due = sequel.day <= context.game.clock.day and _is_ready(sequel.scene, scene, context)
        if due and (cast := cast_scene(scene, sequel.cast, context, stream)) is not None:
            return _mark_played(CastScene(sequel.scene, cast), scene, context)
    weights = {name: it.weight * moods[it.mood] for name, it in scenes.items() if it.is_drawn}
    return draw_scene(scenes, weights, context, stream, {})


def draw_scene(
    scenes: Mapping[str, Scene[Any]],
    weights: Mapping[str, int],
    context: SceneContext[Any, Any],
    stream: Stream,
    kept: Cast,
) -> CastScene | None:
    """Draws one of the scenes that have a weight and can be cast, and marks it played.

    A scene that would go to someone who has had more than their share is put back, a few times.
    """
    fresh = {
        name: weight * _favour(scenes[name], context)
        for name, weight in weights.items()
        if weight and _is_ready(name, scenes[name], context)
    }
    drawn: list[tuple[int, CastScene]] = []
    while fresh and len(drawn) < _DRAWS and all(excess for excess, _ in drawn):
        name = stream.weighted(fresh)
        del fresh[name]
        if (cast := cast_scene(scenes[name], kept, context, stream)) is not None:
            drawn.append((_excess_parts(cast, context), CastScene(name, cast)))
    if not drawn:
        return None
    _, chosen = min(drawn, key=lambda it: it[0])
    return _mark_played(chosen, scenes[chosen.scene], context)


def _is_ready(name: str, scene: Scene[Any], context: SceneContext[Any, Any]) -> bool:
    may_repeat = scene.repeat_after is not None and not context.is_used_up(f"scenes.{name}")
    return may_repeat or name not in context.game.story.played


def _mark_played(chosen: CastScene, scene: Scene[Any], context: SceneContext[Any, Any]) -> CastScene:
    story, clock, name = context.game.story, context.game.clock, chosen.scene
    if name not in story.played:
        story.played.append(name)
    if scene.repeat_after:
        story.start_cooldown(f"scenes.{name}", clock.first_turn_of(clock.day + scene.repeat_after))
        story.sequels = [it for it in story.sequels if it.scene != name or it.day > clock.day]
    return chosen


def _favour(scene: Scene[Any], context: SceneContext[Any, Any]) -> int:
    """Returns what a scene's weight is multiplied by, for needing something that few runs have."""
    needs = [*scene.when, *(need for role in scene.cast.values() for need in role.when)]
    kinds = (context.conditions[need.name].id for need in needs if not need.allows(0))
    return max((FAVOUR.get(kind or "", 1) for kind in kinds), default=1)


def _excess_parts(cast: Cast, context: SceneContext[Any, Any]) -> int:
    """Returns by how many scenes the busiest of a cast is beyond the group's mean, rounded up, and one."""
    parts = [context.parts_played(who) for who in context.group]
    share = -(-sum(parts) // max(1, len(parts))) + 1
    return max([share, *map(context.parts_played, cast.values())]) - share


def cast_scene(scene: Scene[Any], kept: Cast, context: SceneContext[Any, Any], stream: Stream) -> Cast | None:
    """Fills the roles that are not `kept`. Returns None if one stays empty, or the scene does not fit."""
    actors = context.actors()
    cast = {role: who for role, who in kept.items() if role in scene.cast}
    if not actors or any(who not in actors for who in cast.values()):
        return None
    free = stream.shuffled(who for who in actors if who not in cast.values())
    for name, role in scene.cast.items():
        if name not in cast:
            who = _best_for(role, free, cast, context)
            if who is None:
                return None
            cast[name] = who
            free.remove(who)
    return None if context.first_unmet(scene.when, cast) else {name: cast[name] for name in scene.cast}


def forced_cast(scene: Scene[Any], context: SceneContext[Any, Any]) -> Cast | None:
    """Fills the roles whatever their conditions say. Returns None if there are too few people."""
    free, cast = list(context.actors()), Cast()
    if len(free) < max(1, len(scene.cast)):
        return None
    for name, role in scene.cast.items():
        cast[name] = _best_for(role, free, cast, context) or free[0]
        free.remove(cast[name])
    return cast


def _best_for(role: Role, free: list[int], cast: Cast, context: SceneContext[Any, Any]) -> int | None:
    """Returns who suits the role best and, among those who suit it as well, has played least."""

    def score(who: int) -> int:
        most = context.measure(role.most, who, cast) if role.most else 0
        return most - (context.measure(role.least, who, cast) if role.least else 0)

    fit = [who for who in free if all(need.allows(context.measure(need, who, cast)) for need in role.when)]
    slack = int(role.most is not None and role.most.name == "skill")
    enough = max(map(score, fit), default=0) - slack
    suited = [who for who in fit if score(who) >= enough]
    return min(suited, key=lambda who: (context.parts_played(who), -score(who)), default=None)
