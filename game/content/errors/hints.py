"""Adds a likely cause to faults, by looking at what the mods changed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from msgspec.structs import replace

from game.content.documents import fields_set
from game.content.errors.faults import Fault
from game.content.errors.problems import Key, Problem, closest_name, unknown
from game.content.merge import Tables
from game.content.mods import Mod
from game.content.text import N_
from game.content.validation import MISSING


def unknown_section(name: str, tables: Tables) -> Problem:
    """Reports a top-level table that is not a section. Often its campaign's prefix is missing."""
    owners = [section for section, kinds in tables.items() if isinstance(kinds, dict) and name in kinds]
    return unknown((name,), name, [f"{owner}.{name}" for owner in owners] or tables)


def add_hints(
    faults: Sequence[Fault], mods: Sequence[Mod], unmodded: Tables, tables: Tables
) -> Iterator[Fault]:
    removed = {
        key[-1]: mod.name
        for mod in (mods if faults else ())
        for key, value in fields_set(mod.tables)
        if isinstance(value, dict) and value.get("remove") is True and len(key) == 3
    }
    lacking = Counter(fault.problem.key[:-1] for fault in faults if fault.problem.message == MISSING)
    settled = {entry for entry, count in lacking.items() if _is_meant_as_new(_at(entry, tables), count)}
    for fault in faults:
        problem, entry = fault.problem, fault.problem.key[:-1]
        if isinstance(name := problem.values.get("name"), str) and name in removed:
            message = N_("The mod {mod} removes `{name}`, which is still named here. Remove this too.")
            yield replace(fault, problem=Problem(problem.key, message, mod=removed[name], name=name))
            continue
        if problem.message == MISSING and entry not in settled and (near := _similar_entry(entry, unmodded)):
            settled.add(entry)
            message = N_("`{name}` is a new entry. To change one that the game has: did you mean `{near}`?")
            yield replace(fault, problem=Problem(entry, message, name=entry[-1], near=near))
        yield fault


def _at(key: Key, tables: Tables) -> Any:
    def child(table: Any, name: str | int) -> Any:
        return table.get(name) if isinstance(table, dict) else None

    return reduce(child, key, tables)


def _is_meant_as_new(entry: object, lacking: int) -> bool:
    """One that has a name of its own, and more fields than it lacks, is no slip in another's id."""
    return isinstance(entry, dict) and bool(entry.keys() & {"name", "title"}) and len(entry) > lacking


def _similar_entry(entry: Key, unmodded: Tables) -> str | None:
    others = _at(entry[:-1], unmodded)
    is_new = len(entry) == 3 and isinstance(others, dict) and entry[-1] not in others
    return closest_name(str(entry[-1]), others) if is_new else None
