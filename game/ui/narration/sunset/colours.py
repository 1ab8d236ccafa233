"""This gives each survivor a colour."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import inf

from msgspec import Struct

from game.sunset.view import PersonView
from game.ui.narration.lexicon import PERSON_TONES


class _Membership(Struct, frozen=True):
    id: int
    joined: int
    left: float


def colours(people: Iterable[PersonView]) -> dict[int, str]:
    """Gives each person the colour that was least used on the day they joined, so it never changes."""
    return _colours(tuple([_Membership(it.id, it.joined, it.fate.day if it.fate else inf) for it in people]))


@lru_cache(maxsize=4)
def _colours(people: tuple[_Membership, ...]) -> dict[int, str]:
    given: list[tuple[_Membership, str]] = []
    # The first group is made after those who wait in the city, so among equals the newest id came first.
    for person in sorted(people, key=lambda each: (each.joined, -each.id)):
        taken = Counter(tone for other, tone in given if other.left >= person.joined)
        own = person.id % len(PERSON_TONES)
        given.append((person, min(PERSON_TONES[own:] + PERSON_TONES[:own], key=taken.__getitem__)))
    return {person.id: tone for person, tone in given}
