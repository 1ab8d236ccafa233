"""Caches results for one state, since previews ask for the same sums over and over."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeAlias, TypeVar

A = ParamSpec("A")
T = TypeVar("T")

Memo: TypeAlias = dict[object, Any]

_MISSING = object()


class _HasMemo(Protocol):
    @property
    def memo(self) -> Memo | None: ...


G = TypeVar("G", bound=_HasMemo)


def cached_per_state(function: Callable[Concatenate[G, A], T]) -> Callable[Concatenate[G, A], T]:
    """Caches a function of the game inside `Game.read_only`. Elsewhere it is simply called.

    Its arguments must be hashable, and nobody may change its result.
    """

    @wraps(function)
    def cached(game: G, /, *arguments: A.args, **named: A.kwargs) -> T:
        if (memo := game.memo) is None:
            return function(game, *arguments, **named)
        key = (function, arguments, *named.items()) if named else (function, arguments)
        answer: T = memo.get(key, _MISSING)
        if answer is _MISSING:
            answer = memo[key] = function(game, *arguments, **named)
        return answer

    return cached
