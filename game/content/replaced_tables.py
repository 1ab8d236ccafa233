"""Keeps what the game needs in a table that a mod replaces, so that a new field breaks no older mod."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.content.errors.problems import Key
from game.content.merge import Tables, rule_behind
from game.content.model import walk
from game.content.mods import Mod


def with_own_values(tables: Tables, missing: Iterable[Key], unmodded: Tables, mods: Sequence[Mod]) -> Tables:
    """Returns the tables with the game's own value for each missing key that a `replace` took away.

    If there is none, it returns the very same tables.
    """
    replaced = {
        key[:-1]
        for mod in mods
        for key, value in walk(mod.tables)
        if key[-1:] == ("replace",) and value is True
    }
    for key in missing:
        own = _value_at(unmodded, rule_behind(key))
        is_lost = isinstance(_value_at(tables, key[:-1]), dict) and _value_at(tables, key) is None
        if own is not None and is_lost and any(key[:length] in replaced for length in range(len(key))):
            tables = _with_value(tables, key, own)
    return tables


def _value_at(value: Any, key: Key) -> Any:
    for part in key:
        value = value.get(part) if isinstance(value, dict) else None
    return value


def _with_value(tables: Tables, key: Key, value: object) -> Tables:
    name = str(key[0])
    return tables | {name: _with_value(tables[name], key[1:], value) if key[1:] else value}
