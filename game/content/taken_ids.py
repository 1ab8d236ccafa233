"""Lets a mod keep an entry of its own whose id the game has taken since its first release."""

from game.content.errors.problems import Key
from game.content.merge import Tables, table_at
from game.content.released_ids import RELEASED

_DRAWN_BY = {"pixels", "strokes"}


def without_taken_ids(tables: Tables, changes: Tables, unmodded: Tables) -> Tables:
    """Takes out each newer entry of the game's that a mod defines in full, so that the two do not mix."""
    for table, (required, ids) in RELEASED.items():
        section, kind = table.split(".")
        written, entries = table_at(changes, section, kind), table_at(tables, section, kind)
        own, released_ids = table_at(unmodded, section, kind), ids.split()
        taken = {
            name
            for name, entry in written.items()
            if name in own and entries.get(name) is own[name] and name not in released_ids
            if isinstance(entry, dict) and _is_whole(entry, required.split(), section)
        }
        if taken:
            kept = {name: entry for name, entry in entries.items() if name not in taken}
            tables = tables | {section: tables[section] | {kind: kept}}
    return tables


def is_released(key: Key) -> bool:
    """Tells whether the entry at the key was in the first release, so that a mod may count on it."""
    return key[2] in RELEASED.get(f"{key[0]}.{key[1]}", ("", ""))[1].split()


def _is_whole(entry: Tables, required: list[str], section: str) -> bool:
    if entry.keys() & {"remove", "replace"}:
        return False
    return bool(entry.keys() & _DRAWN_BY) if section == "art" else entry.keys() >= set(required)
