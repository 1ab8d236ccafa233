"""Defines a mapping whose entries are made when asked for, so that a start loads only what it uses."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from typing import TypeVar

T = TypeVar("T")


class LazyMapping(Mapping[str, T]):
    def __init__(self, names: Collection[str], make: Callable[[str], T]) -> None:
        """`make` raises KeyError for any other name."""
        self._names, self._make = names, cache(make)

    def __getitem__(self, name: str) -> T:
        return self._make(name)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
