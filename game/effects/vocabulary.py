"""The conditions and effects from which scenes, items and buildings are written.

Their shape is shared. Each campaign lists its own words in a `Vocabulary`.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.content.model import Key, Problem, Signed, Table, unknown
from game.content.text import N_

EVERYONE = "everyone"


class Condition(Table):
    """Holds when a figure is within bounds. With no bounds, it must be 1 or more: "has one", "is so"."""

    of: str
    """The figure to measure."""
    id: str | None = None
    """Which resource, trait or the like, for figures that need one."""
    who: str | None = None
    """Whose figure: a role. Among a role's own conditions, leave it out."""
    min: Signed | None = None
    """The least that the figure may be."""
    max: Signed | None = None
    """The most that it may be."""

    def allows(self, figure: int) -> bool:
        if self.min is None and self.max is None:
            return figure >= 1
        return (self.min is None or figure >= self.min) and (self.max is None or figure <= self.max)


class Effect(Table):
    do: str
    """What happens."""
    id: str | None = None
    """Which resource, enemy or the like, for effects that need one."""
    who: str | None = None
    """To whom: a role, or "everyone"."""
    where: str = "here"
    """On which lot, for effects that have a place."""
    by: Signed = 1
    """How much, or how many."""


class Word(NamedTuple):
    meaning: str
    id: str | None = None
    """The kind of id that it needs, if any."""
    personal: bool = False
    placed: bool = False
    most: int | None = None
    """The largest `by`, for an effect that makes so many things."""


@dataclass(frozen=True)
class Vocabulary:
    figures: Mapping[str, Word]
    effects: Mapping[str, Word]
    places: Mapping[str, str]


@dataclass(frozen=True)
class Proofreader:
    """Checks conditions and effects against a campaign's vocabulary and its ids."""

    vocabulary: Vocabulary
    ids: Mapping[str, Collection[str]]

    def condition(
        self, key: Key, condition: Condition, roles: Collection[str], *, own: bool = False
    ) -> Iterator[Problem]:
        word = self.vocabulary.figures.get(condition.of)
        if word is None:
            yield unknown((*key, "of"), condition.of, self.vocabulary.figures)
            return
        yield from self._id(key, word, condition.id)
        if not (own and condition.who is None):
            yield from self._who(key, word, condition.who, roles)

    def effect(self, key: Key, effect: Effect, roles: Collection[str]) -> Iterator[Problem]:
        word = self.vocabulary.effects.get(effect.do)
        if word is None:
            yield unknown((*key, "do"), effect.do, self.vocabulary.effects)
            return
        yield from self._id(key, word, effect.id)
        yield from self._who(key, word, effect.who, [*roles, EVERYONE])
        if word.most is not None and effect.by > word.most:
            message = N_("Expected at most {le}, but found {found}.")
            yield Problem((*key, "by"), message, le=word.most, found=effect.by)
        places = self.vocabulary.places if word.placed else ["here"]
        if effect.where not in places:
            yield unknown((*key, "where"), effect.where, places)

    def _id(self, key: Key, word: Word, given: str | None) -> Iterator[Problem]:
        if word.id is None:
            if given is not None:
                yield Problem((*key, "id"), N_("this word takes no `id`"))
        elif given is None:
            yield Problem(key, N_("needs an `id`"))
        elif given not in self.ids[word.id]:
            yield unknown((*key, "id"), given, self.ids[word.id])

    def _who(self, key: Key, word: Word, given: str | None, roles: Collection[str]) -> Iterator[Problem]:
        if not word.personal:
            if given is not None:
                yield Problem((*key, "who"), N_("this word takes no `who`"))
        elif given is None:
            yield Problem(key, N_("needs a `who`"))
        elif given not in roles:
            yield unknown((*key, "who"), given, roles)
