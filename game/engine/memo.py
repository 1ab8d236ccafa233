"""Caches results for one state, since previews ask for the same sums over and over."""

from collections.abc import Callable
from functools import wraps
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

G = TypeVar("G")
A = ParamSpec("A")
T = TypeVar("T")

Memo: TypeAlias = dict[object, Any]

_UNASKED = object()


def cached_per_state(question: Callable[Concatenate[G, A], T]) -> Callable[Concatenate[G, A], T]:
    """Caches a function of the game inside `Game.read_only`. Elsewhere it is simply called.

    Its arguments must be hashable, and nobody may change its result.
    """
    return remembered_in(attrgetter("memo"), question)


def remembered_in(
    memo_of: Callable[[G], Memo | None], question: Callable[Concatenate[G, A], T]
) -> Callable[Concatenate[G, A], T]:
    @wraps(question)
    def recall(game: G, /, *arguments: A.args, **named: A.kwargs) -> T:
        if (memo := memo_of(game)) is None:
            return question(game, *arguments, **named)
        key = (question, arguments, *named.items()) if named else (question, arguments)
        answer: T = memo.get(key, _UNASKED)
        if answer is _UNASKED:
            answer = memo[key] = question(game, *arguments, **named)
        return answer

    return recall
