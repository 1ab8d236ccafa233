"""Defines the tables that every campaign's content has."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, ConfigDict, Field

from game.content.errors.problems import InvalidContent
from game.content.merge import merge_tables
from game.content.model import Count, Plain, Problem, Section, Table
from game.content.text import N_
from game.content.validation import validate

R = TypeVar("R", bound=Table)


def _ascending(bounds: list[int]) -> list[int]:
    if bounds[0] > bounds[1]:
        raise InvalidContent([Problem((), N_("Give the smaller number first."))])
    return bounds


Ascending = AfterValidator(_ascending)
Range = Annotated[list[Count], Field(min_length=2, max_length=2), Ascending]
"""A range runs from the first number to the second, both included."""


class Named(Table):
    name: Plain
    """What the player calls it."""
    about: Plain
    """A line or two that explain it."""


class Names(Table):
    male: Annotated[list[Plain], Field(min_length=1)]
    """First names for men."""
    female: Annotated[list[Plain], Field(min_length=1)]
    """First names for women."""


class Difficulty(Named):
    rules: dict[str, Any] = Field(default={})
    """Laid over the campaign's rules, as a mod would be."""

    def applied_to(self, rules: R) -> R:
        return type(rules).model_validate(merge_tables(rules.model_dump(), self.rules))


class EndingHeader(Table):
    model_config = ConfigDict(extra="ignore")

    title: Plain


class CampaignHeader(Named):
    """Holds what the menus need of a campaign's content. Only this is checked before a run begins."""

    model_config = ConfigDict(extra="ignore")

    difficulties: Annotated[dict[str, Difficulty], Field(min_length=1)]
    endings: dict[str, EndingHeader] = Field(default={})


def difficulty_problems(
    content: Table,
    difficulties: dict[str, Difficulty],
    rules: R,
    rules_problems: Callable[[R], Iterator[Problem]],
) -> Iterator[Problem]:
    """Yields what is wrong with the rules, and then what each difficulty makes wrong."""
    yield from (common := list(rules_problems(rules)))
    for name, difficulty in difficulties.items():
        here = ("difficulties", name)
        try:
            tables = merge_tables(rules.model_dump(), difficulty.rules)
            applied = validate(type(rules), tables, Section(dict(content)))
        except InvalidContent as error:
            inherited = _problems_in(content, rules)  # Those are told where they stand, in the rules.
            yield from (it.at((*here, "rules", *it.key)) for it in error.problems if it not in inherited)
            continue
        for problem in rules_problems(applied):
            if all(problem.key != each.key for each in common):
                yield problem.at((*here, *problem.key)) if problem.key[0] == "rules" else problem


def _problems_in(content: Table, rules: Table) -> list[Problem]:
    try:
        validate(type(rules), rules.model_dump(), Section(dict(content)))
    except InvalidContent as error:
        return error.problems
    return []
