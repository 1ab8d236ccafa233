"""Puts a start, a city, an omen and a level in force, and applies their changes to the rules."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from pydantic import Field, ValidationError

from game.content.errors.problems import InvalidContent
from game.content.merge import Tables, merge_with_problems
from game.content.model import Key, Problem, Section, Table, unknown
from game.content.text import N_
from game.content.validation import validate
from game.engine.commands import Setup

R = TypeVar("R", bound=Table)


class RuleChanges(Table):
    rules: dict[str, Any] = Field(default={})
    """Laid over the campaign's rules while it is in force, as a mod would be."""
    adjust: dict[str, Any] = Field(default={})
    """Added to the rules' numbers, within their limits. A number is added to each item of a list."""


def variant_keys(content: Any, setup: Setup) -> list[str]:
    """Returns the keys of what the setup puts in force, such as "omens.fog"."""
    chosen = {
        "starts": setup.start or next(iter(getattr(content, "starts", ())), None),
        "cities": setup.city or next(iter(content.cities), None),
        "omens": setup.omen,
    }
    keys = [f"{table}.{name}" for table, name in chosen.items() if name in getattr(content, table, ())]
    return keys + [f"levels.{name}" for name in list(content.levels)[: setup.level]]


def with_changes(rules: R, changes: Iterable[RuleChanges]) -> R:
    """Returns the rules after every `rules` and then every `adjust`, so that hardships add up."""
    changes = [each for each in changes if each.rules or each.adjust]
    if not changes:
        return rules
    tables = rules.model_dump()
    for each in changes:
        # Each was checked alone. Together, one may find that another has taken from a list before it.
        tables, _ = merge_with_problems(tables, each.rules)
    for each in changes:
        tables = _adjusted(tables, each.adjust)
    return _within_limits(type(rules), tables)


def _adjusted(value: Any, by: Any) -> Any:
    if isinstance(by, dict):
        return {**value, **{name: _adjusted(value.get(name, 0), each) for name, each in by.items()}}
    if isinstance(value, list):
        steps = by if isinstance(by, list) else [by]
        return [item + steps[min(index, len(steps) - 1)] for index, item in enumerate(value)]
    return value + by


def _within_limits(model: type[R], tables: Tables) -> R:
    """Builds the rules, with any number that has passed a limit set to that limit."""
    try:
        return model.model_validate(tables)
    except ValidationError as error:
        for each in error.errors():
            limits, holder = each.get("ctx", {}), tables
            for part in each["loc"][:-1]:
                holder = holder[part]  # type: ignore[index]
            name: Any = each["loc"][-1]
            if "ge" in limits or "le" in limits:
                holder[name] = limits.get("ge", limits.get("le"))
            elif isinstance(holder[name], list):
                holder[name] = sorted(holder[name])  # The ends of a range have crossed.
    return model.model_validate(tables)


def change_problems(content: Table, rules: Table, modifiers: Mapping[str, RuleChanges]) -> Iterator[Problem]:
    """Yields what is wrong with each one's `rules` and `adjust`."""
    base = rules.model_dump()
    for key, each in modifiers.items():
        here = tuple(key.split(".", 1))
        yield from _adjust_problems((*here, "adjust"), base, each.adjust)
        if each.rules:
            tables, problems = merge_with_problems(base, each.rules)
            try:
                validate(type(rules), tables, Section(dict(content)))
            except InvalidContent as error:
                # A fault in a section that it leaves alone is told where it stands, in the rules.
                problems += [it for it in error.problems if it.key[0] in each.rules]
            yield from (it.at((*here, "rules", *it.key)) for it in problems)


def _adjust_problems(key: Key, value: Any, by: Any) -> Iterator[Problem]:
    if isinstance(by, dict) and isinstance(value, dict):
        for name, each in by.items():
            if name in value:
                yield from _adjust_problems((*key, name), value[name], each)
            else:
                yield unknown((*key, name), name, value)
    elif not (_are_numbers(value) and _are_numbers(by)) or (isinstance(by, list) and isinstance(value, int)):
        yield Problem(key, N_("`adjust` adds whole numbers to a rule's numbers. Use `rules` for the rest."))


def _are_numbers(value: object) -> bool:
    items = value if isinstance(value, list) else [value]
    return bool(items) and all(type(item) is int for item in items)
