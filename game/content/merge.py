"""Merges tables into tables: a mod into the game, or a difficulty into the rules.

    power = 3                       set a field; tables merge, and anything else is replaced
    copy_from = "bat"               start this entry from its neighbour
    tags.add = ["loud"]             add to a list
    tags.remove = ["blunt"]         take from a list; a table takes every item that has its fields
    remove = true                   remove this entry; `power.remove = true` removes one field
    replace = true                  keep nothing of this table that the game can do without
    first = true                    move this entry to the front, which makes a start or a city the default

A wholly new table has nothing to edit, so edits in it are kept as written. That is how the `rules` of a
difficulty or a modifier pass through loading, to be laid over the campaign's later.
"""

from typing import Any

from game.content.errors.problems import MAX_PROBLEMS, InvalidContent, Key, Problem, unknown
from game.content.model import walk
from game.content.text import N_

Tables = dict[str, Any]

MAX_COPIED_VALUES = 100_000  # Copies of copies could otherwise fill the memory from a tiny file.
MAX_REMOVED = 100


def merge_tables(base: Tables, over: Tables) -> Tables:
    """Returns `base` with the changes in `over`, or raises `InvalidContent`.

    Neither argument is changed, and the result may share parts with them.
    """
    result, problems = merge_with_problems(base, over)
    if problems:
        raise InvalidContent(problems)
    return result


def merge_with_problems(base: Tables, over: Tables) -> tuple[Tables, list[Problem]]:
    """Merges all that it can, and also returns the problems with the rest."""
    merge = _Merge()
    return merge.table(base, over, ()), merge.problems


def is_list_edit(value: object) -> bool:
    return (
        isinstance(value, dict)
        and bool(value)
        and all(name in ("add", "remove") and isinstance(items, list) for name, items in value.items())
    )


class _Merge:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.copied = 0

    def table(self, base: Tables | None, over: Tables, key: Key) -> Tables:
        result = dict(base or {})
        copies: dict[str, Tables] = {}
        front = [
            name for name, value in over.items() if isinstance(value, dict) and value.get("first") is True
        ]
        for name, value in (over | {name: _without(over[name], "first") for name in front}).items():
            old, here = result.get(name), (*key, name)
            if len(self.problems) >= MAX_PROBLEMS:
                break
            if not isinstance(value, dict):
                result[name] = value
            elif "copy_from" in value:
                copies[name] = result[name] = value  # This keeps the copy's place in the order.
            elif base is None:
                result[name] = self.table(None, value, here)
            elif value.get("remove") is True:
                if result.pop(name, None) is None:
                    self.problems.append(unknown(here, name, base))
            elif value.get("replace") is True:
                result[name] = self.table(None, _without(value, "replace"), here)
            elif _is_applied_later(here) and is_list_edit(value) and (old is None or is_list_edit(old)):
                earlier = old or {}
                result[name] = {verb: earlier.get(verb, []) + value.get(verb, []) for verb in earlier | value}
            elif isinstance(old, list) or (old is None and is_list_edit(value)):
                result[name] = self._edit_list(old or [], value, here)
            else:
                result[name] = self.table(old if isinstance(old, dict) else None, value, here)
        for name in list(copies):
            self._copy(name, copies, result, key)
        return {name: result[name] for name in front if name in result} | result

    def _copy(self, name: str, waiting: dict[str, Tables], entries: Tables, key: Key) -> None:
        """Makes one copy, after any that it waits for. One that cannot be made keeps only its own fields."""
        chain: dict[str, Tables] = {}
        source: Any = name
        while isinstance(source, str) and source in waiting:
            chain[source] = waiting.pop(source)
            source = chain[source]["copy_from"]
        if not chain or len(self.problems) >= MAX_PROBLEMS:
            return
        here = (*key, next(reversed(chain)), "copy_from")
        original: Tables | None = None
        if not isinstance(source, str):
            self.problems.append(Problem(here, N_("Expected the id of another entry, in quotes.")))
        elif source in chain:
            circle = " > ".join([*list(chain)[list(chain).index(source) :], source])
            message = N_("These copy from each other in a circle: {circle}.")
            self.problems.append(Problem(here, message, circle=circle))
        elif not isinstance(entries.get(source), dict):
            others = (it for it, entry in entries.items() if isinstance(entry, dict) and it not in chain)
            self.problems.append(unknown(here, source, others))
        else:
            original = entries[source]
        for link, over in reversed(chain.items()):
            start = original if self._count_copy(original, here) else None
            entries[link] = self.table(start, _without(over, "copy_from"), (*key, link))
            original = None if start is None else entries[link]

    def _count_copy(self, original: Tables | None, key: Key) -> bool:
        """Counts a copy's values against the limit. Returns False if the limit was already passed."""
        if self.copied > MAX_COPIED_VALUES:
            return False
        self.copied += sum(1 for _ in walk(original))
        if self.copied > MAX_COPIED_VALUES:
            message = N_("Too much is copied: the limit is {limit} values.")
            self.problems.append(Problem(key, message, limit=MAX_COPIED_VALUES))
        return True

    def _edit_list(self, old: list[Any], edit: Tables, key: Key) -> list[Any]:
        if not is_list_edit(edit):
            message = N_("This is a list. Give a whole new list, or `add = [...]`, or `remove = [...]`.")
            self.problems.append(Problem(key, message))
            return old
        unwanted = edit.get("remove", [])
        if len(unwanted) > MAX_REMOVED:
            message = N_("At most {limit} items can be removed at once. Give a whole new list.")
            self.problems.append(Problem(key, message, limit=MAX_REMOVED))
            return old
        for index, pattern in enumerate(unwanted):
            if not any(_matches(item, pattern) for item in old):
                here = (*key, "remove", index)
                self.problems.append(
                    unknown(here, pattern, (item for item in old if isinstance(item, str)))
                    if isinstance(pattern, str)
                    else Problem(here, N_("The list has no such item to remove."))
                )
        kept = [item for item in old if not any(_matches(item, pattern) for pattern in unwanted)]
        return [*kept, *edit.get("add", [])]


def rule_behind(key: Key) -> Key:
    """Returns the key of the rule that a key in a difficulty's `rules` changes. Any other is its own."""
    return (key[0], *key[3:]) if key[1:4:2] == ("difficulties", "rules") else key


def _is_applied_later(key: Key) -> bool:
    """Tells whether the key is inside the `rules` of an entry, such as a difficulty or an omen."""
    return len(key) > 4 and key[3] == "rules"


def _matches(item: object, pattern: object) -> bool:
    if isinstance(item, dict) and isinstance(pattern, dict):
        return all(item.get(name) == value for name, value in pattern.items())
    return item == pattern


def _without(table: Tables, name: str) -> Tables:
    return {each: value for each, value in table.items() if each != name}


def table_at(tables: Tables, *key: str) -> Tables:
    """Returns the table at a key. The tables are not validated yet, so it may be something else."""
    for part in key:
        tables = found if isinstance(found := tables.get(part), dict) else {}
    return tables
