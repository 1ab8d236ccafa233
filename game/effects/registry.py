"""Lists the conditions and effects that both campaigns have, and defines the registry that each fills."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.content.model import Key
from game.effects.context import Conditions, GroupCondition, P, PersonalCondition, SceneContext
from game.effects.story import Sequel
from game.effects.triggers import Trigger
from game.effects.vocabulary import Effect, TriggerOwner

C = TypeVar("C", bound=SceneContext[Any, Any])
T = TypeVar("T")

Apply = Callable[[C, Effect], object]


class EffectType(Struct, Generic[C], frozen=True):
    meaning: str
    apply: Apply[C]
    id: str | None = None
    """This is the kind of id that it needs, if any."""
    personal: bool = False
    """It needs a `who`."""
    paired: bool = False
    """It needs a `to`."""
    placed: bool = False
    """It takes a `where`."""
    most: int | None = None
    """This is the largest `by`, for an effect that makes so many things."""
    fits: Callable[[Key], bool] = lambda _: True
    """This says whether it makes sense at a key of the content, such as `("perks", "bait", "after", ...)`."""


class Registry(Struct, Generic[C], frozen=True):
    """Holds every name that a campaign's content may use. The check and the reference both read it."""

    conditions: Conditions[C, Any]
    effects: Mapping[str, EffectType[C]]
    events: Mapping[str, Mapping[str, str]]
    """For each event, this says when it fires for each kind of owner to which it can happen."""
    places: Mapping[str, str]
    groups: Collection[str]
    """An effect's `who` may be one of these, in place of a role."""

    def fire(self, context: C, trigger: Trigger, owner: TriggerOwner) -> None:
        """Applies a trigger's effects, unless its `once_per` is used up."""
        if not context.is_used_up(trigger.key):
            context.use_up(trigger.key, owner.once_per)
            self.apply(context, owner.after.get(trigger.event, ()))

    def apply(self, context: C, effects: Sequence[Effect]) -> None:
        """Applies the effects in order, and stops if one of them ends the game."""
        for effect in effects:
            if not context.game.outcome:
                self.effects[effect.do].apply(context, effect)


def shared_conditions(
    *,
    building_here: Callable[[C], str],
    deaths: Callable[[C], int],
    food_days: Callable[[C], int],
    stock: Callable[[C, str], int],
    items: Callable[[C, str], int],
    health: Callable[[C, P], int],
    joined: Callable[[C, P], int],
    marks: Callable[[C, P], list[str]],
    kills: Callable[[C, P], int],
    skill: Callable[[C, P, str], int],
) -> Conditions[C, P]:
    """Returns the conditions of every campaign, given where this one keeps each figure."""
    return {
        "day": GroupCondition("the day, from 1", lambda at, _: at.game.clock.day),
        "night": GroupCondition("1 from nightfall until dawn", lambda at, _: at.night),
        "at": GroupCondition(
            "1 if the building here is of this kind", lambda at, it: building_here(at) == it, "building"
        ),
        "deaths": GroupCondition("companions who have died or turned", lambda at, _: deaths(at)),
        "stock": GroupCondition("units of a resource in the stock", stock, "resource"),
        "food_days": GroupCondition("whole days that the Food would last", lambda at, _: food_days(at)),
        "has": GroupCondition(
            "pieces of this gear in the stock, or with those who draw on it", items, "item"
        ),
        "flag": GroupCondition(
            "1 if an effect has set this flag", lambda at, flag: flag in at.game.story.flags, "flag"
        ),
        "city": GroupCondition("1 in this city", lambda at, it: f"cities.{it}" in at.game.modifiers, "city"),
        "omen": GroupCondition(
            "1 under this omen", lambda at, it: f"omens.{it}" in at.game.modifiers, "omen"
        ),
        "level": GroupCondition("the run's level, from 0", lambda at, _: at.game.setup.level),
        "health": PersonalCondition("their Health", lambda at, it, _: health(at, it)),
        "skill": PersonalCondition(
            "their level in a skill (in The Long Frost, always yours)", skill, "skill"
        ),
        "kills": PersonalCondition(
            "enemies that fell in fights that they won (in The Long Frost, always yours)",
            lambda at, it, _: kills(at, it),
        ),
        "mark": PersonalCondition(
            "1 if an effect has marked them so", lambda at, it, mark: mark in marks(at, it), "mark"
        ),
        "days_with_us": PersonalCondition(
            "days since they joined", lambda at, it, _: at.game.clock.day - joined(at, it)
        ),
    }


def shared_effects(
    *,
    resource: Apply[C],
    item: Apply[C],
    health: Apply[C],
    leave: Apply[C],
    spawn: Apply[C],
    rumour: Apply[C],
    marks: Callable[[C, Any], list[str]],
    most_items: int | None,
    most_enemies: int,
) -> dict[str, EffectType[C]]:
    """Returns the effects of every campaign, given how this one makes each change."""

    def mark(at: C, effect: Effect) -> None:
        for _, person in at.targets(effect):
            _set_name(marks(at, person), effect)

    return {
        "resource": EffectType("gain or lose a resource", resource, "resource"),
        "item": EffectType("gain this gear, or with a negative `by` lose it", item, "item", most=most_items),
        "health": EffectType("change Health; it can kill", health, personal=True),
        "mark": EffectType(
            "remember something about them, for the `mark` figure", mark, "mark", personal=True
        ),
        "leave": EffectType("a companion leaves for good, with what they carry", leave, personal=True),
        "spawn": EffectType("this many enemies appear", spawn, "enemy", placed=True, most=most_enemies),
        "rumour": EffectType("mark this many waiting survivors on the map", rumour),
        "flag": EffectType("set a flag, or with a negative `by` clear it", _flag, "flag"),
        "later": EffectType("play this sequel in this many days", _later, "scene"),
    }


def set_membership(members: list[T], member: T, *, present: bool) -> bool:
    """Puts the member in or takes it out, and returns whether that changed anything."""
    if present == (member in members):
        return False
    (members.append if present else members.remove)(member)
    return True


def _set_name(names: list[str], effect: Effect) -> None:
    if effect.by:
        set_membership(names, effect.id or "", present=effect.by > 0)


def _flag(at: SceneContext[Any, Any], effect: Effect) -> None:
    _set_name(at.game.story.flags, effect)


def _later(at: SceneContext[Any, Any], effect: Effect) -> None:
    at.game.story.sequels.append(Sequel(effect.id or "", at.game.clock.day + effect.by, dict(at.cast)))
