"""Validates tables against a model, and says what is wrong in words that a modder can act on."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.content.merge import Tables, is_list_edit
from game.content.model import Section, Table, walk
from game.content.problems import MOST_PROBLEMS, Key, Problem, Unsound, unknown
from game.content.text import N_
from game.content.trail import Trail, follow

T = TypeVar("T", bound=Table)

MISSING = N_("This is required, and is missing.")

_TABLE = N_("Expected a table, but found {found}."), "{ ... }"
_LIST = N_("Expected a list in square brackets, but found {found}."), "[ ... ]"
_KINDS = {  # The message, and an example for when a field takes several kinds of value.
    "int_type": (N_("Expected a whole number, but found {found}."), "3"),
    "float_type": (N_("Expected a number, but found {found}."), "1.5"),
    "bool_type": (N_("Expected true or false, but found {found}."), "true"),
    "string_type": (N_("Expected text in quotes, but found {found}."), '"..."'),
    "list_type": _LIST,
    "tuple_type": _LIST,
    "dict_type": _TABLE,
    "model_type": _TABLE,
    "model_attributes_type": _TABLE,
}
_LIMITS = {
    "missing": MISSING,
    "finite_number": N_("Expected a number, but found {found}."),
    "greater_than_equal": N_("Expected at least {ge}, but found {found}."),
    "greater_than": N_("Expected more than {gt}, but found {found}."),
    "less_than_equal": N_("Expected at most {le}, but found {found}."),
    "less_than": N_("Expected less than {lt}, but found {found}."),
    "too_short": N_("Expected at least {min_length} {min_length:item|items}, but found {actual_length}."),
    "too_long": N_("Expected at most {max_length} {max_length:item|items}."),
    "string_too_short": N_("Expected at least {min_length} {min_length:character|characters}."),
    "string_too_long": N_("Expected at most {max_length} {max_length:character|characters}."),
    "string_pattern_mismatch": N_("Expected text of the form {pattern}, but found {found}."),
}


def validated(model: type[T], tables: Tables, section: Section | None = None) -> T:
    """Raises `Unsound` with every problem. References are sought in `section`, or else in `tables`."""
    try:
        return model.model_validate(tables, context=section or Section(tables))
    except ValidationError as error:
        details = error.errors(include_url=False)[: MOST_PROBLEMS * 10]  # Unions fail several times over.
    slips = _likeliest([_Slip(follow(model, each["loc"]), each) for each in details])
    problems = list(islice((problem for slip in slips for problem in _explained(slip)), MOST_PROBLEMS))
    problems += [each for each in islice(_hidden(model, tables), MOST_PROBLEMS) if each not in problems]
    # A misspelt field is also a missing one, and once is enough to hear of it.
    meant = {(*each.key[:-1], each.values["near"]) for each in problems if "near" in each.values}
    raise Unsound(each for each in problems if not (each.message == MISSING and each.key in meant))


@dataclass
class _Slip:
    trail: Trail
    error: ErrorDetails
    examples: tuple[str, ...] = ()


def _likeliest(slips: list[_Slip]) -> list[_Slip]:
    """A union fails in every branch. This keeps the branch that the author seems to have meant."""
    for depth in reversed(range(max(len(slip.trail.branches) for slip in slips))):
        unions: dict[Key, dict[str, list[_Slip]]] = defaultdict(lambda: defaultdict(list))
        for slip in slips:
            if len(slip.trail.branches) > depth:
                union, branch = slip.trail.branches[depth]
                unions[union][branch].append(slip)
        slips = [slip for slip in slips if len(slip.trail.branches) <= depth]
        for union, branches in unions.items():
            slips += _best(len(union) + 1, list(branches.values()))
    return slips


def _best(depth: int, branches: list[list[_Slip]]) -> list[_Slip]:
    def is_other_kind(slip: _Slip) -> bool:
        return len(slip.error["loc"]) == depth and slip.error["type"] in _KINDS

    def distance(branch: list[_Slip]) -> int:
        return sum(2 if slip.error["type"] == "literal_error" else 1 for slip in branch)

    if fitting := [branch for branch in branches if not is_other_kind(branch[0])]:
        return min(fitting, key=distance)
    examples = dict.fromkeys(_KINDS[branch[0].error["type"]][1] for branch in branches)
    return [_Slip(branches[0][0].trail, branches[0][0].error, tuple(examples))]


def _explained(slip: _Slip) -> Iterator[Problem]:
    key, kind, value = slip.trail.key, slip.error["type"], slip.error["input"]
    facts, found = slip.error.get("ctx", {}), _spelled(value)
    if isinstance(facts.get("error"), Unsound):
        yield from (each.at((*key, *each.key)) for each in facts["error"].problems)
    elif kind == "extra_forbidden":
        yield unknown(key, str(key[-1]), slip.trail.fields)
    elif kind == "list_type" and is_list_edit(value):
        yield Problem(key, N_("There is no list here yet to change. Give the whole list."))
    elif len(slip.examples) > 1:
        message = N_("Expected something like {examples}, but found {found}.")
        yield Problem(key, message, examples=" / ".join(slip.examples), found=found)
    elif kind in _KINDS:
        yield Problem(key, _KINDS[kind][0], found=found)
    elif kind in _LIMITS:
        yield Problem(key, _LIMITS[kind], found=found, **facts)
    elif kind in ("literal_error", "enum"):
        if isinstance(value, str) and (names := _quoted(facts["expected"])):
            yield unknown(key, value, names)
        else:
            message = N_("Expected one of {known}, but found {found}.")
            yield Problem(key, message, known=facts["expected"].replace(" or ", ", "), found=found)
    elif kind == "union_tag_invalid":
        yield unknown(
            (*key, *_quoted(facts["discriminator"])[:1]), facts["tag"], _quoted(facts["expected_tags"])
        )
    elif kind == "union_tag_not_found":
        yield Problem((*key, *_quoted(facts["discriminator"])[:1]), MISSING)
    else:
        yield Problem(
            key, N_("This is not allowed: {cause}"), cause=str(facts.get("error", slip.error["msg"]))
        )


def _hidden(model: type[Table], tables: Tables) -> Iterator[Problem]:
    """A table is not cross-checked while anything in it is wrong. If its shape is right, it can be."""
    try:
        content = model.model_validate(tables)
    except ValidationError:
        return
    for key, table in walk(content):
        if isinstance(table, Table):
            with suppress(Exception):  # It tripped on a fault that is already reported.
                yield from (each.at((*key, *each.key)) for each in table.problems())


def _quoted(listing: str) -> list[str]:
    return re.findall(r"'([^']*)'", listing)


def _spelled(value: Any) -> str:
    if isinstance(value, dict | list):
        return _TABLE[1] if isinstance(value, dict) else _LIST[1]
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)
