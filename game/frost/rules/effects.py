"""Carries out the effects of scenes, items and abilities."""

from collections.abc import Callable, Sequence
from typing import cast

from game.effects.director import Cast, Sequel
from game.effects.vocabulary import EVERYONE, Effect
from game.engine.world import Position
from game.frost.components import Enemy, Person, Reserves
from game.frost.content.stats import Reserve, Skill, Trigger
from game.frost.content.vocabulary import YOU
from game.frost.events import ChapterEnded, EnemiesScattered, WallsChanged, WeatherTurned
from game.frost.rules import allies, statuses
from game.frost.rules.abilities import change_insights, learn
from game.frost.rules.boons import Grip, helping
from game.frost.rules.ending import end_game
from game.frost.rules.enemies import spawn
from game.frost.rules.fire import douse_fire, light_fire
from game.frost.rules.inventory import gain_goods, lose_goods
from game.frost.rules.reserves import drain, lose_ally, recover
from game.frost.rules.searches import add_cache
from game.frost.state import State

_STREETS_AWAY = {"here": 0, "near": 1, "far": 3}


def apply(game: State, effects: Sequence[Effect], roles: Cast | None = None) -> None:
    roles = roles or {YOU: game.you}
    for effect in effects:
        if game.outcome:
            return
        if effect.do == "later":
            game.story.sequels.append(Sequel(effect.id or "", game.clock.day + effect.by, dict(roles)))
        elif effect.who is None:
            EFFECTS[effect.do](game, effect)
        else:
            for who in game.party if effect.who == EVERYONE else [roles[effect.who]]:
                if who in game.party and not game.outcome:
                    PERSONAL_EFFECTS[effect.do](game, effect, who)


def trigger(game: State, happening: Trigger, hands: Grip = ()) -> None:
    for _, boon in helping(game, hands):
        apply(game, boon.after.get(happening, ()))


def _fire(game: State, effect: Effect) -> None:
    if effect.by > 0:
        light_fire(game, game.rules.fire.given)
    else:
        douse_fire(game)


def _switch(among: list[str] | list[int], member: str | int, on: bool) -> bool:
    """Puts it in or takes it out. True if that changed anything."""
    members = cast(list[str | int], among)
    if on == (member in members):
        return False
    (members.append if on else members.remove)(member)
    return True


def _place(game: State, effect: Effect) -> int:
    distances = game.streets.distances(game.lot)
    wanted = min(_STREETS_AWAY[effect.where], max(distances.values()))
    return game.streams["scenes"].pick([lot for lot, distance in distances.items() if distance == wanted])


def _goods(game: State, effect: Effect) -> None:
    (gain_goods if effect.by > 0 else lose_goods)(game, {effect.id or "": abs(effect.by)}, "effect")


def _insight(game: State, effect: Effect) -> None:
    change_insights(game, max(0, effect.by))


def _actions(game: State, effect: Effect) -> None:
    game.budget.actions = max(0, game.budget.actions + effect.by)


def _walls(game: State, effect: Effect) -> None:
    sector = game.here
    if change := max(0, min(game.rules.cold.most_walls, sector.walls + effect.by)) - sector.walls:
        sector.walls += change
        game.emit(WallsChanged(game.lot, change))


def _enemy(game: State, effect: Effect) -> None:
    lot = _place(game, effect)
    for _ in range(effect.by):
        spawn(game, effect.id or "", lot)


def _scatter(game: State, effect: Effect) -> None:
    distances = game.map.ways.distances(game.lot)
    near = [entity for entity, at, _ in game.world.query(Position, Enemy) if distances[at.lot] <= effect.by]
    for entity in near:
        game.world.delete(entity)
    game.emit(EnemiesScattered(len(near)))


def _cache(game: State, effect: Effect) -> None:
    add_cache(game, _place(game, effect), max(0, effect.by))


def _rumour(game: State, effect: Effect) -> None:
    for stranger in allies.unknown_strangers(game)[: max(0, effect.by)]:
        allies.make_known(game, stranger)


def _blizzard(game: State, effect: Effect) -> None:
    if _switch(game.town.blizzards, game.clock.day + 1, effect.by > 0):
        game.emit(WeatherTurned(effect.by > 0))


def _advance(game: State, effect: Effect) -> None:
    story = effect.id or ""
    chapter, chapters = game.progress.chapters[story], len(game.content.stories[story].chapters)
    if chapter < chapters:
        game.progress.chapters[story] += 1
        game.emit(ChapterEnded(story, chapter, chapter + 1 == chapters))
        trigger(game, "chapter")


EFFECTS: dict[str, Callable[[State, Effect], object]] = {
    "resource": _goods,
    "item": _goods,
    "inspire": lambda game, _: statuses.inspire(game),
    "exhaust": lambda game, _: statuses.hinder(game, "exhausted"),
    "depress": lambda game, _: statuses.hinder(game, "depressed"),
    "sicken": lambda game, effect: statuses.sicken(game, cast(Skill, effect.id)),
    "cure": lambda game, _: statuses.cure(game),
    "train": lambda game, effect: statuses.train(game, cast(Skill, effect.id)),
    "ability": lambda game, effect: learn(game, effect.id or ""),
    "insight": _insight,
    "actions": _actions,
    "ally": lambda game, effect: allies.join(game, effect.id or ""),
    "fire": _fire,
    "walls": _walls,
    "enemy": _enemy,
    "scatter": _scatter,
    "cache": _cache,
    "rumour": _rumour,
    "blizzard": _blizzard,
    "advance": _advance,
    "relight": lambda game, _: end_game(game, "relit"),
    "flag": lambda game, effect: _switch(game.story.flags, effect.id or "", effect.by > 0),
}


def _reserve(game: State, effect: Effect, who: int) -> None:
    reserve = cast(Reserve, effect.do)
    if effect.by > 0:
        recover(game, who, {reserve: effect.by}, "effect")
    else:
        drain(game, who, reserve, -effect.by, "effect")


def _leave(game: State, _: Effect, who: int) -> None:
    if who != game.you:
        lose_ally(game, who, "parted" if game.world.get(who, Reserves).now["sanity"] else "mad")


PERSONAL_EFFECTS: dict[str, Callable[[State, Effect, int], object]] = {
    "health": _reserve,
    "sanity": _reserve,
    "energy": _reserve,
    "chill": lambda game, effect, who: drain(game, who, "health", effect.by, "cold"),
    "leave": _leave,
    "mark": lambda game, effect, who: _switch(
        game.world.get(who, Person).marks, effect.id or "", effect.by > 0
    ),
}
