"""Leaves out what the game itself wrote, where a mod has made it impossible.

The least that makes sense goes: a name from a list, or else the choice, action or trigger that has it, or
else its entry. Whatever named that is then left out in turn, when the content is validated again.
"""

from collections.abc import Sequence
from typing import Any

from game.content.errors.problems import Key, Problem
from game.content.merge import Tables
from game.content.model import walk
from game.content.mods import Mod
from game.content.taken_ids import is_released

_CAMPAIGNS = ("sunset", "frost")
_SETTINGS = ("rules", "city", "difficulties")
"""A campaign cannot do without any part of these, other than a name in a list."""
_FIRST_IS_DEFAULT = ("starts", "cities")
_SEPARABLE = ("choices", "actions", "pushes", "after")
"""An entry makes sense without any one thing in these tables."""
_SUPPLIES = ("gear", "valuables", "traits", "perks", "items")
"""These lists may be emptied. An empty one of any other kind could mean "any", or "nothing happens"."""


def without_impossible(
    tables: Tables, problems: Sequence[Problem], unmodded: Tables, mods: Sequence[Mod]
) -> Tables:
    """Returns the very same tables if every problem is a mod's own."""
    written = [each for mod in mods for each in walk(mod.tables)]
    changed = {key[:3] for key, _ in written}
    named = {value for _, value in written if isinstance(value, str)} | {key[-1] for key, _ in written if key}
    faulty, unwanted = {problem.key for problem in problems}, set()
    for problem in problems if mods else ():
        key, name = problem.key, problem.values.get("name")
        if len(key) < 3 or key[0] not in _CAMPAIGNS or is_written_by(mods, key, tables):
            continue
        is_mention, is_known = isinstance(name, str), key[2] in named or is_released(key)
        if is_mention and _stands_alone(tables, key, name, faulty):
            unwanted.add(key)
        elif key[1] in _SETTINGS or (key[:3] in changed and not is_mention):
            continue
        elif inner := next((key[: at + 2] for at in range(3, len(key) - 1) if key[at] in _SEPARABLE), None):
            unwanted.add(inner)
        elif is_mention and (key[:3] in changed or (is_known and _is_optional_detail(key))):
            unwanted.add(key[:4])  # A mod relies on the entry, which loses only the field.
        elif value_at(unmodded, key[:3]) is not None and not _is_default(key, unmodded):
            unwanted.add(key[:3])
    present = {key for key in unwanted if value_at(tables, key) is not None}
    return _without(tables, present) if present else tables


def is_written_by(mods: Sequence[Mod], key: Key, tables: Tables) -> bool:
    return any(document.trace(key, tables)[0] == len(key) for mod in mods for document in mod.documents)


def value_at(value: Any, key: Key) -> Any:
    for part in key:
        if isinstance(value, list) and isinstance(part, int):
            value = value[part] if part < len(value) else None
        else:
            value = value.get(part) if isinstance(value, dict) else None
    return value


def _stands_alone(tables: Tables, key: Key, name: object, faulty: set[Key]) -> bool:
    """Tells whether the name is a key of a table, or one of a list of names, that can do without it."""
    holder = value_at(tables, key[:-1])
    if isinstance(holder, list):
        has_others = any((*key[:-1], index) not in faulty for index in range(len(holder)))
        return value_at(tables, key) == name and (has_others or key[-2] in _SUPPLIES)
    return len(key) > 4 and key[-1] == name


def _is_optional_detail(key: Key) -> bool:
    return len(key) > 3 and key[1] != "scenes" and key[3] not in ("when", "needs", "effects")


def _is_default(key: Key, unmodded: Tables) -> bool:
    return key[1] in _FIRST_IS_DEFAULT and key[2] == next(iter(value_at(unmodded, key[:2])))


def _without(value: Any, keys: set[Key]) -> Any:
    """Returns a copy that lacks the keys, and shares whatever they do not lead into."""
    if not keys:
        return value
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    kept = {
        part: _without(each, {key[1:] for key in keys if key[0] == part})
        for part, each in parts
        if (part,) not in keys
    }
    return kept if isinstance(value, dict) else list(kept.values())
