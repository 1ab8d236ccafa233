"""Checks every condition, effect and trigger in a campaign's content against its registry."""

from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import takewhile
from typing import Any

from msgspec import Struct

from game.content.model import Key, Problem, Table, find_all, unknown
from game.content.text import N_
from game.effects.context import PersonalCondition
from game.effects.registry import Registry
from game.effects.scenes import Choice, Scene
from game.effects.vocabulary import CONDITION_SYNONYMS, EFFECT_SYNONYMS, Condition, Effect, TriggerOwner


class Scope(Struct, frozen=True):
    """Says what a condition or an effect may name, at the place in the content where it stands."""

    roles: Collection[str]
    implied: bool = False
    """A personal condition may leave out its `who`."""
    absent: Collection[str] = ()
    """These roles and places exist elsewhere in the campaign, but not here."""
    earlier: Collection[str] = ()
    """These roles are cast before this one, so a `to` may name them."""


class EffectValidator(Struct, frozen=True):
    registry: Registry[Any]
    ids: Mapping[str, Collection[str]]
    """These are the ids of each kind that a condition or an effect can name."""
    owner_kinds: Mapping[str, str]
    """This gives the kind of owner, as the registry's events know it, of each table of owners."""
    scope_of: Callable[[Key], Scope]
    """This gives the scope of anything that is not in a scene."""
    default_role: str

    def problems(self, content: Table) -> Iterator[Problem]:
        parts = list(find_all(Table, content))
        scenes = {key: part for key, part in parts if isinstance(part, Scene)}
        effects = [part for _, part in parts if isinstance(part, Effect)]
        # A flag or a mark exists by being set somewhere.
        written = {kind: {it.id or "" for it in effects if it.do == kind} for kind in ("flag", "mark")}
        ids = {**self.ids, **written}
        for key, part in parts:
            if isinstance(part, Condition):
                yield from self._condition(key, part, self._scope(key, scenes), ids)
            elif isinstance(part, Effect):
                yield from self._effect(key, part, self._scope(key, scenes), ids)
            elif isinstance(part, Choice):
                yield from self._choice(key, part, self._scope(key, scenes))
            elif isinstance(part, TriggerOwner):
                yield from self._events(key, part)

    def _scope(self, key: Key, scenes: Mapping[Key, Scene[Any]]) -> Scope:
        scene = scenes.get(key[:2])
        if scene is None:
            return self.scope_of(key)
        if key[2] == "cast":
            return Scope((), implied=True, earlier=list(takewhile(lambda it: it != key[3], scene.cast)))
        return Scope(scene.cast, self.default_role in scene.cast)

    def _events(self, key: Key, owner: TriggerOwner) -> Iterator[Problem]:
        events, kind = self.registry.events, self.owner_kinds[str(key[0])]
        possible = [event for event, owners in events.items() if kind in owners]
        for event in owner.after:
            if event not in events:
                yield unknown((*key, "after", event), event, possible)
            elif event not in possible:
                message = N_("`{name}` never happens to one of the `{table}`: expected one of {known}.")
                yield Problem(
                    (*key, "after", event), message, name=event, table=key[0], known=", ".join(possible)
                )

    def _choice(self, key: Key, choice: Choice[Any], scope: Scope) -> Iterator[Problem]:
        for resource in choice.cost:
            if resource not in self.ids["resource"]:
                yield unknown((*key, "cost", resource), resource, self.ids["resource"])
        for role in choice.test.roles() if choice.test else ():
            if role not in scope.roles:
                yield unknown((*key, "test"), role, scope.roles)

    def _condition(
        self, key: Key, condition: Condition, scope: Scope, ids: Mapping[str, Collection[str]]
    ) -> Iterator[Problem]:
        kind = self.registry.conditions.get(condition.name)
        if kind is None:
            yield unknown((*key, "of"), condition.of, [*self.registry.conditions, *CONDITION_SYNONYMS])
            return
        yield from _id_problems(key, condition.id, ids[kind.id] if kind.id else None)
        paired = isinstance(kind, PersonalCondition) and kind.between is not None
        yield from _to_problems(key, condition.to, scope, allowed=paired)
        if kind.personal and condition.who is None and self.default_role in scope.absent:
            yield _absent(key, self.default_role)
        elif condition.who or not scope.implied:
            yield from _who_problems(key, condition.who, scope, scope.roles if kind.personal else None)

    def _effect(
        self, key: Key, effect: Effect, scope: Scope, ids: Mapping[str, Collection[str]]
    ) -> Iterator[Problem]:
        kind = self.registry.effects.get(effect.do)
        if kind is None:
            yield unknown((*key, "do"), effect.do, [*self.registry.effects, *EFFECT_SYNONYMS])
            return
        if not kind.fits(key):
            message = N_("`{name}` makes no sense here. The reference says where it can stand.")
            yield Problem((*key, "do"), message, name=effect.do)
        yield from _id_problems(key, effect.id, ids[kind.id] if kind.id else None)
        roles = [*scope.roles, *self.registry.groups] if kind.personal else None
        yield from _who_problems(key, effect.who, scope, roles)
        yield from _to_problems(key, effect.to, scope, allowed=kind.paired)
        if kind.paired and effect.to is None:
            yield Problem(key, N_("needs a `to`"))
        if kind.most is not None and effect.by > kind.most:
            message = N_("Expected at most {le}, but found {found}.")
            yield Problem((*key, "by"), message, le=kind.most, found=effect.by)
        places = self.registry.places if kind.placed else ["here"]
        if effect.where not in places:
            yield unknown((*key, "where"), effect.where, places)
        elif effect.where in scope.absent:
            yield _absent((*key, "where"), effect.where)


def _absent(key: Key, name: str) -> Problem:
    return Problem(
        key,
        N_("There is no `{name}` here, and this needs one. The reference says who and where there is."),
        name=name,
    )


def _id_problems(key: Key, given: str | None, known: Collection[str] | None) -> Iterator[Problem]:
    if known is None:
        if given is not None:
            yield Problem((*key, "id"), N_("this word takes no `id`"))
    elif given is None:
        yield Problem(key, N_("needs an `id`"))
    elif given not in known:
        yield unknown((*key, "id"), given, known)


def _to_problems(key: Key, given: str | None, scope: Scope, *, allowed: bool) -> Iterator[Problem]:
    if given is not None and not allowed:
        yield Problem((*key, "to"), N_("this word takes no `to`"))
    elif given is not None and given not in (known := [*scope.roles, *scope.earlier]):
        yield unknown((*key, "to"), given, known)


def _who_problems(
    key: Key, given: str | None, scope: Scope, known: Collection[str] | None
) -> Iterator[Problem]:
    if known is None:
        if given is not None:
            yield Problem((*key, "who"), N_("this word takes no `who`"))
    elif given is None:
        yield Problem(
            key,
            N_("needs a `who`, which is one of {known}"),
            known=tuple(sorted(set(known) - set(scope.absent))),
        )
    elif given in scope.absent:
        yield _absent((*key, "who"), given)
    elif given not in known:
        yield unknown((*key, "who"), given, known)
