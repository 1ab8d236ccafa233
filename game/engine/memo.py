"""Previews ask the same questions over and over, of a state that cannot change under them."""

from collections.abc import Callable
from functools import wraps
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

G = TypeVar("G")
A = ParamSpec("A")
T = TypeVar("T")

Memo: TypeAlias = dict[object, Any]

_UNASKED = object()


def remembered(question: Callable[Concatenate[G, A], T]) -> Callable[Concatenate[G, A], T]:
    """Within `Game.reading`, equal arguments get the very same answer, so nobody may change it.

    They must be hashable.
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
