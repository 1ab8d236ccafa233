"""Provides named random streams that give the same numbers on every machine and every Python."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")

_WORD = 2**64 - 1
_ROLL = "roll"


class Stream:
    """A stream is SplitMix64. Its nth number depends on its name and n alone, so its state is n."""

    __slots__ = ("_key", "drawn")

    def __init__(self, *name: object, drawn: int = 0) -> None:
        spelled = "\x00".join(map(str, name)).encode("utf-8", "surrogatepass")
        self._key = int.from_bytes(hashlib.blake2b(spelled, digest_size=8).digest(), "big")
        self.drawn = drawn

    def below(self, bound: int) -> int:
        self.drawn += 1
        word = (self._key + self.drawn * 0x9E3779B97F4A7C15) & _WORD
        word = ((word ^ (word >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
        word = ((word ^ (word >> 27)) * 0x94D049BB133111EB) & _WORD
        return ((word ^ (word >> 31)) * bound) >> 64

    def die(self, sides: int) -> int:
        return 1 + self.below(sides)

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def percent(self, chance: float) -> bool:
        return self.below(10_000) < chance * 100

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        ticket = self.below(sum(weights.values()))
        for choice, weight in weights.items():
            ticket -= weight
            if ticket < 0:
                return choice
        raise ValueError("nothing to pick: every weight is 0")

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck


class Streams:
    """Holds one stream for each concern, so that one more fight does not change the weather."""

    def __init__(self, seed: str, drawn: Mapping[str, int] | None = None) -> None:
        self._seed = seed
        self._open = {name: Stream(seed, name, drawn=count) for name, count in (drawn or {}).items()}

    def __getitem__(self, name: str) -> Stream:
        if name not in self._open:
            self._open[name] = Stream(self._seed, name)
        return self._open[name]

    def fixed(self, *name: object) -> Stream:
        """Returns a stream that starts afresh each time, for what must depend on the seed alone."""
        return Stream(self._seed, "fixed", *name)

    def next_roll(self, *key: object) -> Stream:
        """Returns the dice of one roll. They depend on the key, and on how many rolls it has had."""
        counter = self["/".join(map(str, (_ROLL, *key)))]
        counter.drawn += 1
        return Stream(self._seed, _ROLL, *key, counter.drawn)

    def forget_rolls(self) -> None:
        """Drops the counts of `next_roll`, for when none of their keys can come again."""
        self._open = {name: it for name, it in self._open.items() if not name.startswith(f"{_ROLL}/")}

    def drawn(self) -> dict[str, int]:
        return {name: stream.drawn for name, stream in sorted(self._open.items()) if stream.drawn}
