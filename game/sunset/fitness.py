"""Most commands leave everyone as fit to fight as they were, so the sums of a fight outlive a state."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from game.engine.memo import Memo, remembered_in

if TYPE_CHECKING:
    from game.sunset.state import State

A = ParamSpec("A")
T = TypeVar("T")


def fitness_of(game: "State") -> list[object]:
    """All of the state that a sum may read if it is `remembered_while_as_fit`."""
    people = [
        (it, it.stats(), it.levels, it.weapons, it.penalties(), it.able, it.frailty())
        for it in game.survivors.values()
    ]
    return [game.week, game.clock.dark, people]


class FightSums:
    def __init__(self) -> None:
        self.memo: Memo = {}
        self.fitness: list[object] = []
        self.checked_in: Memo | None = None
        """The last reading in which `fitness` was compared."""


def remembered_while_as_fit(
    question: "Callable[Concatenate[State, A], T]",
) -> "Callable[Concatenate[State, A], T]":
    """Like `cached_per_state`, but the answer is kept for as long as `fitness_of` the game stays equal."""
    return remembered_in(_memo_of, question)


def _memo_of(game: "State") -> Memo | None:
    sums, reading = game.fight_sums, game.memo
    if reading is None:
        return None
    if reading is not sums.checked_in:
        sums.checked_in = reading
        if (fitness := fitness_of(game)) != sums.fitness:
            sums.memo, sums.fitness = {}, fitness
    return sums.memo
