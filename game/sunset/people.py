"""Holds the helpers that serve both a `Survivor` and the player's view of one."""

from collections.abc import Iterable, Mapping
from typing import Protocol, TypeVar

from game.sunset.content.stats import ROLLS, Skill


class Placed(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def lot(self) -> int: ...


class HasStats(Protocol):
    def stat(self, name: str) -> int: ...


P = TypeVar("P", bound=Placed)
S = TypeVar("S", bound=HasStats)
K = TypeVar("K")


def ids(people: Iterable[Placed]) -> tuple[int, ...]:
    return tuple([each.id for each in people])


def by_lot(people: Iterable[P]) -> dict[int, list[P]]:
    groups: dict[int, list[P]] = {}
    for each in people:
        groups.setdefault(each.lot, []).append(each)
    return groups


def capture_leads(people: Iterable[S]) -> list[S]:
    """Returns those who can lead a capture."""
    return [each for each in people if each.stat("captures") > 0]


def added_up(tallies: Iterable[Mapping[K, int]]) -> dict[K, int]:
    """Adds the tallies up by key. Unlike a sum of `Counter`s, it keeps totals below 1."""
    totals: dict[K, int] = {}
    for tally in tallies:
        for name, amount in tally.items():
            totals[name] = totals.get(name, 0) + amount
    return totals


def roll_bonus(
    purpose: str, levels: Mapping[Skill, int], stats: Mapping[str, int], penalties: Mapping[str, int]
) -> int:
    """Returns what is added to a d10 that is rolled for this purpose."""
    skill = ROLLS[purpose]
    special = stats.get(purpose, 0) if purpose != skill else 0
    if purpose == "luring" and stats.get("baiter", 0) > 0:
        special += max(0, levels["fighter"] - levels[skill])
    return levels[skill] + stats.get(skill, 0) + special - sum(penalties.values())
