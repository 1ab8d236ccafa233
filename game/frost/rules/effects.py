"""Applies The Long Frost's effects, fires its triggers, and holds its registry."""

from collections.abc import Collection, Sequence
from typing import cast

from game.effects.registry import EffectType, Registry, set_membership, shared_effects
from game.effects.triggers import Trigger, TriggerPreview, preview_triggers
from game.effects.vocabulary import EVERYONE, Cast, Effect
from game.engine.world import Position
from game.frost.components import Enemy, Person, Reserves
from game.frost.content.stats import Reserve, Skill
from game.frost.content.story import Win
from game.frost.events import (
    ChapterEnded,
    EnemiesScattered,
    PartFitted,
    WallsChanged,
    WayClosed,
    WeatherTurned,
)
from game.frost.rolls import Grip
from game.frost.rules import allies, statuses
from game.frost.rules.abilities import change_insights, learn
from game.frost.rules.boons import active_boons
from game.frost.rules.city_changes import people_effects
from game.frost.rules.conditions import CONDITIONS, FrostContext, context_for
from game.frost.rules.ending import end_game
from game.frost.rules.enemies import spawn
from game.frost.rules.fire import douse_fire, light_fire
from game.frost.rules.inventory import gain_goods, lose_goods
from game.frost.rules.last_night import begin_last_night
from game.frost.rules.remarks import witness
from game.frost.rules.reserves import drain, lose_ally, recover
from game.frost.rules.searches import add_cache
from game.frost.rules.stories import next_chapter
from game.frost.state import State

BOON = "an item, an ally or an ability"
"""This is the one kind of owner that events happen to."""

_STREETS_AWAY = {"here": 0, "near": 1, "far": 3}


def apply_effects(game: State, effects: Sequence[Effect], roles: Cast | None = None) -> None:
    REGISTRY.apply(context_for(game, roles), effects)


def _triggers_for(game: State, event: str, hands: Grip) -> list[Trigger]:
    return [
        Trigger(source.owner, event, game.lot, game.you)
        for source, boon in active_boons(game, hands).items()
        if event in boon.after
    ]


def fire_event(game: State, event: str, hands: Grip = ()) -> None:
    """Fires the triggers of the survivor's active items, allies and abilities, with these items held."""
    witness(game, event)
    game.trigger_chain.run(
        _triggers_for(game, event, hands),
        lambda trigger: REGISTRY.fire(context_for(game), trigger, game.content.owners[trigger.owner]),
    )


def preview_event(
    game: State, event: str, hands: Grip = (), spent: Collection[str] = ()
) -> tuple[TriggerPreview, ...]:
    """Returns what the event's triggers will do after a command that uses up the `spent` goods."""

    def is_certain(trigger: Trigger) -> bool:
        table, name = trigger.owner.split(".", 1)
        # An ally stops helping if a reroll takes their last Energy.
        return not (game.content.owners[trigger.owner].when or table == "allies" or name in spent)

    return preview_triggers(
        _triggers_for(game, event, hands), game.content.owners, context_for(game), is_certain
    )


def _place(at: FrostContext, effect: Effect) -> int:
    distances = at.game.streets.distances(at.lot)
    wanted = min(_STREETS_AWAY[effect.where], max(distances.values()))
    return at.game.streams["scenes"].pick([lot for lot, distance in distances.items() if distance == wanted])


def _goods(at: FrostContext, effect: Effect) -> None:
    (gain_goods if effect.by > 0 else lose_goods)(at.game, {effect.id or "": abs(effect.by)}, "effect")


def _reserve(at: FrostContext, effect: Effect) -> None:
    reserve = cast(Reserve, effect.do)
    for who, _ in at.targets(effect):
        if effect.by > 0:
            recover(at.game, who, {reserve: effect.by}, "effect")
        else:
            drain(at.game, who, reserve, -effect.by, "effect")


def _chill(at: FrostContext, effect: Effect) -> None:
    for who, _ in at.targets(effect):
        drain(at.game, who, "health", effect.by, "cold")


def _leave(at: FrostContext, effect: Effect) -> None:
    for who, _ in at.targets(effect):
        if who != at.game.you:
            lose_ally(at.game, who, "parted" if at.game.world.get(who, Reserves).now["sanity"] else "mad")


def _fire(at: FrostContext, effect: Effect) -> None:
    if effect.by > 0:
        light_fire(at.game, at.game.rules.fire.given)
    else:
        douse_fire(at.game)


def _insight(at: FrostContext, effect: Effect) -> None:
    change_insights(at.game, max(0, effect.by))


def _actions(at: FrostContext, effect: Effect) -> None:
    at.game.budget.actions = max(0, at.game.budget.actions + effect.by)


def _walls(at: FrostContext, effect: Effect) -> None:
    sector = at.game.sectors[at.lot]
    if change := max(0, min(at.game.rules.cold.most_walls, sector.walls + effect.by)) - sector.walls:
        sector.walls += change
        at.game.emit(WallsChanged(at.lot, change))


def _spawn(at: FrostContext, effect: Effect) -> None:
    lot = _place(at, effect)
    for _ in range(effect.by):
        spawn(at.game, effect.id or "", lot)


def _scatter(at: FrostContext, effect: Effect) -> None:
    distances = at.game.map.ways.distances(at.lot)
    near = [it for it, place, _ in at.game.world.query(Position, Enemy) if distances[place.lot] <= effect.by]
    for entity in near:
        at.game.world.delete(entity)
    at.game.emit(EnemiesScattered(len(near)))


def _cache(at: FrostContext, effect: Effect) -> None:
    add_cache(at.game, _place(at, effect), max(0, effect.by))


def _rumour(at: FrostContext, effect: Effect) -> None:
    for stranger in allies.unknown_strangers(at.game)[: max(0, effect.by)]:
        allies.make_known(at.game, stranger)


def _blizzard(at: FrostContext, effect: Effect) -> None:
    if set_membership(at.game.town.blizzards, at.game.clock.day + 1, present=effect.by > 0):
        at.game.emit(WeatherTurned(effect.by > 0))


def _advance(at: FrostContext, effect: Effect) -> None:
    game, story = at.game, effect.id or ""
    if story in game.progress.chapters and next_chapter(game, story):
        chapter, chapters = game.progress.chapters[story], len(game.content.stories[story].chapters)
        game.progress.dawns_kept.pop(story, None)
        game.progress.chapters[story] += 1
        game.emit(ChapterEnded(story, chapter, chapter + 1 == chapters))
        fire_event(game, "chapter")


def _fit(at: FrostContext, effect: Effect) -> None:
    game, part = at.game, effect.id or ""
    if (site := game.content.items[part].fits) and part not in game.progress.fitted:
        game.progress.fitted.append(part)
        game.emit(PartFitted(part, game.town.sites[site]))


def _close(at: FrostContext, effect: Effect) -> None:
    game, way = at.game, cast(Win, effect.id)
    another = any(game.content.stories[story].ending != way for story in game.progress.chapters)
    if another and not game.progress.closed:
        game.progress.closed = way
        game.emit(WayClosed(way))


EFFECTS: dict[str, EffectType[FrostContext]] = {
    **shared_effects(
        resource=_goods,
        item=_goods,
        health=_reserve,
        leave=_leave,
        spawn=_spawn,
        rumour=_rumour,
        marks=lambda at, who: at.game.world.get(who, Person).marks,
        most_items=None,
        most_enemies=20,
    ),
    **people_effects(lambda at, effects: REGISTRY.apply(at, effects)),
    "chill": EffectType("lose this much Health to the cold; it can kill", _chill, personal=True),
    "sanity": EffectType("change Sanity; at 0 they go mad", _reserve, personal=True),
    "energy": EffectType("change Energy; at 0 they are exhausted", _reserve, personal=True),
    "inspire": EffectType("you become Inspired", lambda at, _: statuses.inspire(at.game)),
    "exhaust": EffectType("you become Exhausted", lambda at, _: statuses.hinder(at.game, "exhausted")),
    "depress": EffectType("you become Depressed", lambda at, _: statuses.hinder(at.game, "depressed")),
    "sicken": EffectType(
        "you become Sick in this skill", lambda at, it: statuses.sicken(at.game, cast(Skill, it.id)), "skill"
    ),
    "cure": EffectType("you are no longer Sick", lambda at, _: statuses.cure(at.game)),
    "train": EffectType(
        "this skill is trained", lambda at, it: statuses.train(at.game, cast(Skill, it.id)), "skill"
    ),
    "ability": EffectType("gain this ability", lambda at, it: learn(at.game, it.id or ""), "ability"),
    "insight": EffectType("choose one new ability from a few", _insight),
    "actions": EffectType("change the actions left in this turn", _actions),
    "ally": EffectType(
        "this ally joins, unless they have joined before",
        lambda at, it: allies.join(at.game, it.id or ""),
        "ally",
    ),
    "fire": EffectType("a fire burns here until dawn, or with a negative `by` goes out", _fire),
    "walls": EffectType("change the warmth of this sector's walls for good, within 0 to 2", _walls),
    "scatter": EffectType("the enemies within this distance leave the city", _scatter),
    "cache": EffectType("a sector gains this many searches, and is marked on the map", _cache, placed=True),
    "blizzard": EffectType("tomorrow has a blizzard, or with a negative `by` has none", _blizzard),
    "advance": EffectType("this story's chapter is over", _advance, "story"),
    "fit": EffectType("this part reaches its machine without being hauled", _fit, "item"),
    "close": EffectType(
        "this way to win, `relit` or `left`, is closed, unless it is the last", _close, "way"
    ),
    "end": EffectType(
        "the run ends, with this ending", lambda at, it: end_game(at.game, it.id or ""), "ending"
    ),
    "relight": EffectType(
        "the boiler fires, and the last night begins", lambda at, _: begin_last_night(at.game, "relit")
    ),
}

REGISTRY: Registry[FrostContext] = Registry(
    conditions=CONDITIONS,
    effects=EFFECTS,
    events={
        "dawn": {BOON: "a day begins"},
        "kill": {BOON: "you kill an enemy"},
        "talked": {BOON: "you talk an enemy down"},
        "crafted": {BOON: "you craft something"},
        "healed": {BOON: "you heal someone"},
        "chapter": {BOON: "a story's chapter ends"},
        "fire": {BOON: "you light a fire"},
    },
    places={
        "here": "your sector, where an enemy that appears means a fight",
        "near": "a neighbouring sector",
        "far": "a sector three streets away",
    },
    groups=[EVERYONE],
)
