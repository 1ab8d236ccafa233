"""Mends what a mod's `replace` or `remove` does to the game's own content.

The game gains fields, art and loot that an older mod cannot know of, and none of them may make it fail.
"""

from collections.abc import Iterator, Sequence

from game.content.errors.problems import Key, Problem
from game.content.leaving_out import is_written_by, value_at, without_impossible
from game.content.merge import Tables, rule_behind
from game.content.model import walk
from game.content.mods import Mod
from game.content.validation import MISSING, NEEDED

_ART_SUPPLIES = ("colour", "ink", "part")
"""These show only where something names them, so it does no harm to bring back more than is needed."""


def repaired(tables: Tables, problems: Sequence[Problem], unmodded: Tables, mods: Sequence[Mod]) -> Tables:
    """Returns the tables without the problems that no mod is to blame for.

    If there is none, it returns the very same tables.
    """
    replaced = {
        key[:-1]
        for mod in mods
        for key, value in walk(mod.tables)
        if key[-1:] == ("replace",) and value is True
    }
    result = tables
    for problem in problems:
        key, name = problem.key, problem.values.get("name")
        if problem.message in (MISSING, NEEDED):
            is_drawing = key[0] == "art" and len(key) == 3
            if is_drawing or any(key[:length] in replaced for length in range(len(key))):
                result = _with_own_value(result, key, unmodded)
        elif key[-2:-1] == ("grants",) and ("sunset",) in replaced:
            # A stat that was built in may since have become an entry, as `momentum` has.
            result = _with_own_value(result, ("sunset", "stats", key[-1]), unmodded)
        elif isinstance(name, str) and not is_written_by(mods, key, tables):
            result = _without_plan_detail(result, key)
            for entry in _art_named(name, unmodded):
                result = _with_own_value(result, entry, unmodded)
    # Bringing back comes first, since it loses nothing.
    return without_impossible(tables, problems, unmodded, mods) if result is tables else result


def _without_plan_detail(tables: Tables, key: Key) -> Tables:
    """Leaves to the seed whatever a city's plan says of a building, a district or a site that is gone."""
    match key:
        case (_, "cities", _, "legend", _):
            return _with_value(tables, key, {})
        case (_, "cities", _, "legend", _, _, *_):
            key = key[:6]
        case (_, "cities", _, "sites", _):
            pass
        case _:
            return tables
    table = value_at(tables, key[:-1])
    return _with_value(tables, key[:-1], {name: it for name, it in table.items() if name != key[-1]})


def _art_named(name: str, unmodded: Tables) -> Iterator[Key]:
    """Yields the game's art that the name may mean, whether it is written `bat`, `icon.bat` or `red+`."""
    for kind, entries in unmodded.get("art", {}).items():
        if (entry := name.removeprefix(f"{kind}.").rstrip("+-")) in entries:
            yield "art", kind, entry


def _with_own_value(tables: Tables, key: Key, unmodded: Tables) -> Tables:
    """Brings back the game's value at a key that has none, with any table around it that is lost too."""
    if value_at(tables, key) is not None or value_at(unmodded, rule_behind(key)) is None:
        return tables
    while len(key) > 2 and value_at(tables, key[:-1]) is None:
        key = key[:-1]
    own, holder = value_at(unmodded, rule_behind(key)), value_at(tables, key[:-1])
    if own is None or not isinstance(holder, dict):
        return tables
    if key[0] == "art" and key[1] in _ART_SUPPLIES and len(key) == 3:
        return _with_value(tables, key[:-1], value_at(unmodded, key[:-1]) | holder)
    return _with_value(tables, key, own)


def _with_value(tables: Tables, key: Key, value: object) -> Tables:
    name = str(key[0])
    return tables | {name: _with_value(tables[name], key[1:], value) if key[1:] else value}
