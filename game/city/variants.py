"""Puts a start, a city, an omen and a level in force, and applies their changes to the rules."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from operator import getitem
from typing import Any, Final, TypeVar

from pydantic import Field, ValidationError

from game.content.errors.problems import InvalidContent
from game.content.merge import Tables, merge_with_problems
from game.content.model import Key, Problem, Section, Table, unknown
from game.content.text import N_
from game.content.validation import validate
from game.engine.commands import Setup

R = TypeVar("R", bound=Table)

CHOICES: Final = ("start", "city", "omen")
"""A setup names each of these by its id. Its level is a number."""
CHOICE_TABLES = {"start": "starts", "city": "cities", "omen": "omens", "level": "levels"}


class RuleChanges(Table):
    rules: dict[str, Any] = Field(default={})
    """Laid over the campaign's rules while it is in force, as a mod would be."""
    adjust: dict[str, Any] = Field(default={})
    """Added to the rules' numbers, within their limits. A number is added to each item of a list."""


def entries_by_key(content: Table, tables: Iterable[str]) -> dict[str, Any]:
    """Returns the entries of these tables by their table and id, such as "omens.fog"."""
    return {f"{table}.{name}": it for table in tables for name, it in getattr(content, table).items()}


def plain_choice(tables: Mapping[str, Any], choice: str) -> str | None:
    """Returns the id that a setup means by None: the first start and the first city."""
    return next(iter(tables.get(CHOICE_TABLES[choice], ())), None) if choice in ("start", "city") else None


def variant_keys(content: Any, setup: Setup) -> list[str]:
    """Returns the keys of what the setup puts in force, such as "omens.fog"."""
    tables = dict(content)
    chosen = {CHOICE_TABLES[it]: getattr(setup, it) or plain_choice(tables, it) for it in CHOICES}
    keys = [f"{table}.{name}" for table, name in chosen.items() if name in tables.get(table, ())]
    return keys + [f"levels.{name}" for name in list(content.levels)[: setup.level]]


def with_changes(rules: R, changes: Sequence[RuleChanges]) -> R:
    """Returns the rules after every `rules` and then every `adjust`, so that hardships add up."""
    for each in changes:
        if each.rules:
            rules, _skipped = overlaid(rules, each.rules)
    adjustments = [each.adjust for each in changes if each.adjust]
    if not adjustments:
        return rules
    return _within_limits(type(rules), reduce(_adjusted, adjustments, rules.model_dump()))


def overlaid(rules: R, over: Tables) -> tuple[R, list[Key]]:
    """Lays one modifier's `rules` over what others have made of them.

    It was checked alone, so only its edits can clash with theirs. Removing what is gone already does
    nothing, and an edit that would leave a rule with too few or too many items is not made.
    It returns the keys of such edits too.
    """
    before = rules.model_dump()
    tables, _already_gone = merge_with_problems(before, over)
    try:
        return type(rules).model_validate(tables), []
    except ValidationError as error:
        skipped = [each["loc"] for each in error.errors()]
    for *path, name in skipped:
        _value_at(tables, path)[name] = _value_at(before, path)[name]
    return type(rules).model_validate(tables), skipped


def _value_at(tables: Any, path: Iterable[int | str]) -> Any:
    return reduce(getitem, path, tables)


def _adjusted(value: Any, by: Any) -> Any:
    if isinstance(by, dict):
        return {**value, **{name: _adjusted(value.get(name, 0), each) for name, each in by.items()}}
    if isinstance(value, list):
        steps = by if isinstance(by, list) else [by]
        return [item + steps[min(index, len(steps) - 1)] for index, item in enumerate(value)]
    return value + by


def _within_limits(model: type[R], tables: Tables) -> R:
    """Builds the rules, with any number that has passed a limit set to that limit."""
    for _ in range(2):  # A range's order is checked only once both its ends are within their limits.
        try:
            return model.model_validate(tables)
        except ValidationError as error:
            for each in error.errors():
                *path, name = each["loc"]
                limits, holder = each.get("ctx", {}), _value_at(tables, path)
                if "ge" in limits or "le" in limits:
                    holder[name] = limits.get("ge", limits.get("le"))
                else:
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
