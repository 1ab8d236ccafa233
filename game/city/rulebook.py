"""The tables that every campaign's book has."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, TypeVar

from pydantic import Field, ValidationError

from game.content.merge import merged
from game.content.model import Count, Problem, Table, Text
from game.content.text import N_

R = TypeVar("R", bound=Table)

Range = Annotated[list[Count], Field(min_length=2, max_length=2)]
"""From the first number to the second, both included."""


class Named(Table):
    name: Text
    about: Text


class Names(Table):
    male: Annotated[list[Text], Field(min_length=1)]
    female: Annotated[list[Text], Field(min_length=1)]


class Difficulty(Named):
    rules: dict[str, Any] = Field(default={})
    """Laid over the campaign's rules, as a mod would be."""

    def laid_over(self, rules: R) -> R:
        return type(rules).model_validate(merged(rules.model_dump(), self.rules))


def difficulty_problems(
    difficulties: dict[str, Difficulty], rules: R, unplayable: Callable[[R], Iterator[Problem]]
) -> Iterator[Problem]:
    for name, difficulty in difficulties.items():
        try:
            yield from unplayable(difficulty.laid_over(rules))
        except ValidationError as error:
            for fault in error.errors():
                key = ("difficulties", name, "rules", *fault["loc"])
                yield Problem(key, N_("not a value that these rules allow"))
