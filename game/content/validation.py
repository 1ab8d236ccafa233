"""Validates tables against a model, and says what is wrong in words that a modder can act on."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from msgspec import Struct
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.content.errors.location import ErrorLocation, resolve_location
from game.content.errors.problems import MAX_PROBLEMS, InvalidContent, Key, Problem, unknown
from game.content.merge import Tables, is_list_edit
from game.content.model import Section, Table, find_all
from game.content.text import N_

T = TypeVar("T", bound=Table)

MISSING = N_("This is required, and is missing.")
NEEDED = N_("The game needs this. It can be changed, but not removed.")

_TABLE = N_("Expected a table, but found {found}."), "{ ... }"
_LIST = N_("Expected a list in square brackets, but found {found}."), "[ ... ]"
_KINDS = {  # Each has a message, and an example for a field that takes several kinds of value.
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


def validate(model: type[T], tables: Tables, section: Section | None = None) -> T:
    """Builds the model, or raises `InvalidContent`. References point into `section`, or else `tables`."""
    try:
        return model.model_validate(tables, context=section or Section(tables))
    except ValidationError as error:
        details = error.errors(include_url=False)[: MAX_PROBLEMS * 10]  # Unions fail several times over.
    failures = _likeliest_errors(
        [_LocatedError(resolve_location(model, each["loc"]), each) for each in details]
    )
    problems = list(
        islice((problem for failure in failures for problem in _to_problems(failure)), MAX_PROBLEMS)
    )
    problems += [
        each for each in islice(_skipped_cross_checks(model, tables), MAX_PROBLEMS) if each not in problems
    ]
    # A misspelt field is also a missing one, and is reported only as misspelt.
    meant = {(*each.key[:-1], each.values["near"]) for each in problems if "near" in each.values}
    raise InvalidContent(each for each in problems if not (each.message == MISSING and each.key in meant))


class _LocatedError(Struct):
    location: ErrorLocation
    error: ErrorDetails
    examples: tuple[str, ...] = ()


def _likeliest_errors(failures: list[_LocatedError]) -> list[_LocatedError]:
    """Keeps only the errors of the branch that the author meant, since a union fails in every branch."""
    for depth in reversed(range(max(len(failure.location.branches) for failure in failures))):
        unions: dict[Key, dict[str, list[_LocatedError]]] = defaultdict(lambda: defaultdict(list))
        for failure in failures:
            if len(failure.location.branches) > depth:
                union, branch = failure.location.branches[depth]
                unions[union][branch].append(failure)
        failures = [failure for failure in failures if len(failure.location.branches) <= depth]
        for union, branches in unions.items():
            failures += _best_branch(len(union) + 1, list(branches.values()))
    return failures


def _best_branch(depth: int, branches: list[list[_LocatedError]]) -> list[_LocatedError]:
    def is_other_kind(failure: _LocatedError) -> bool:
        return len(failure.error["loc"]) == depth and failure.error["type"] in _KINDS

    def distance(branch: list[_LocatedError]) -> int:
        return sum(2 if failure.error["type"] == "literal_error" else 1 for failure in branch)

    if fitting := [branch for branch in branches if not is_other_kind(branch[0])]:
        return min(fitting, key=distance)
    examples = dict.fromkeys(_KINDS[branch[0].error["type"]][1] for branch in branches)
    return [_LocatedError(branches[0][0].location, branches[0][0].error, tuple(examples))]


def _to_problems(failure: _LocatedError) -> Iterator[Problem]:
    key, kind, value = failure.location.key, failure.error["type"], failure.error["input"]
    facts, found = failure.error.get("ctx", {}), _as_toml(value)
    if isinstance(facts.get("error"), InvalidContent):
        yield from (each.at((*key, *each.key)) for each in facts["error"].problems)
    elif kind == "extra_forbidden":
        yield unknown(key, str(key[-1]), failure.location.fields)
    elif kind == "list_type" and is_list_edit(value):
        yield Problem(key, N_("There is no list here yet to change. Give the whole list."))
    elif len(failure.examples) > 1:
        message = N_("Expected something like {examples}, but found {found}.")
        yield Problem(key, message, examples=" / ".join(failure.examples), found=found)
    elif kind in _KINDS:
        yield Problem(key, _KINDS[kind][0], found=found)
    elif kind in _LIMITS:
        yield Problem(key, _LIMITS[kind], found=found, **facts)
    elif kind in ("literal_error", "enum"):
        if isinstance(value, str) and (names := _quoted_names(facts["expected"])):
            yield unknown(key, value, names)
        else:
            message = N_("Expected one of {known}, but found {found}.")
            yield Problem(key, message, known=facts["expected"].replace(" or ", ", "), found=found)
    elif kind == "union_tag_invalid":
        yield unknown(
            (*key, *_quoted_names(facts["discriminator"])[:1]),
            facts["tag"],
            _quoted_names(facts["expected_tags"]),
        )
    elif kind == "union_tag_not_found":
        yield Problem((*key, *_quoted_names(facts["discriminator"])[:1]), MISSING)
    else:
        yield Problem(
            key, N_("This is not allowed: {cause}"), cause=str(facts.get("error", failure.error["msg"]))
        )


def _skipped_cross_checks(model: type[Table], tables: Tables) -> Iterator[Problem]:
    """Runs the cross-checks that pydantic skipped because of another problem in the same table."""
    try:
        content = model.model_validate(tables)
    except ValidationError:
        return
    for key, table in find_all(Table, content):
        with suppress(Exception):  # The check can fail on a fault that is already reported.
            yield from (each.at((*key, *each.key)) for each in table.problems())


def _quoted_names(listing: str) -> list[str]:
    return re.findall(r"'([^']*)'", listing)


def _as_toml(value: Any) -> str:
    if isinstance(value, dict | list):
        return _TABLE[1] if isinstance(value, dict) else _LIST[1]
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)
