"""Rolls dice and works out their odds. One definition serves both, so a preview cannot be wrong."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import TypeAlias

from msgspec import Struct

from game.engine.streams import Stream

Die: TypeAlias = tuple[int, ...]
"""A die lists what each face is worth. A d10 + 2 is (3, 4, ... 12)."""


@lru_cache(maxsize=1024)
def die(sides: int, *, plus: int = 0, times: int = 1, at_least: int | None = None) -> Die:
    faces = (face * times + plus for face in range(1, sides + 1))
    return tuple(worth if at_least is None else max(worth, at_least) for worth in faces)


class Throw(Struct, frozen=True):
    face: int
    worth: int


def throw(faces: Die, stream: Stream) -> Throw:
    face = stream.die(len(faces))
    return Throw(face, faces[face - 1])


def chance_of_at_least(dice: Iterable[Die], target: int) -> float:
    """Returns the exact chance that the dice add up to the target or more."""
    shapes = []
    for faces in dice:
        shape, lowest = _shape_and_bonus(faces)
        shapes.append(shape)
        target -= lowest
    chances = _chances_by_target(tuple(sorted(shapes)))
    return 1.0 if target <= 0 else chances[target] if target < len(chances) else 0.0


def chances_of_totals(dice: Iterable[Die]) -> dict[int, float]:
    """Returns the exact chance of each total that the dice can add up to."""
    ways: tuple[int, ...] = (1,)
    lowest = 0
    for shape, bonus in map(_shape_and_bonus, dice):
        ways, lowest = _with_die(ways, shape), lowest + bonus
    whole = sum(ways)
    return {lowest + above: count / whole for above, count in enumerate(ways) if count}


def chance_of_any(chances: Iterable[float]) -> float:
    """Returns the chance that at least one of these independent things happens."""
    none: float = 1
    for chance in chances:
        none *= 1 - chance
    return 1 - none


@lru_cache(maxsize=1024)
def _shape_and_bonus(faces: Die) -> tuple[Die, int]:
    """Splits a die into its shape and its bonus, so that dice of one shape share a cached sum."""
    lowest = min(faces)
    return tuple(sorted(worth - lowest for worth in faces)), lowest


@lru_cache(maxsize=1024)
def _chances_by_target(shapes: tuple[Die, ...]) -> tuple[float, ...]:
    ways: tuple[int, ...] = (1,)
    for shape in shapes:
        ways = _with_die(ways, shape)
    at_least = list(accumulate(reversed(ways)))
    return tuple([count / at_least[-1] for count in reversed(at_least)])


@lru_cache(maxsize=256)
def _with_die(ways: tuple[int, ...], shape: Die) -> tuple[int, ...]:
    """Returns the number of ways to throw each total, once one more die is added."""
    # Python's integers, not floats: bots compare these odds, and must choose alike on every machine.
    shifted = ((0,) * worth + ways + (0,) * (shape[-1] - worth) for worth in shape)
    return tuple(map(sum, zip(*shifted, strict=True)))


class Roll(Struct, frozen=True, tag_field="kind", tag=str.lower):
    """Describes a roll that passes or fails, fully enough for anyone to work out its odds."""

    def chance(self) -> float:
        raise NotImplementedError
