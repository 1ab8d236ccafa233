"""Finds what `check` warns of in the modifiers' changes to the rules. Starting a game runs none of it."""

from collections.abc import Callable, Iterator, Mapping

from game.city.definitions import Difficulty
from game.city.variants import CHOICE_TABLES, R, RuleChanges, overlaid, with_changes
from game.content.model import Key, Problem, walk
from game.content.text import N_

_SKIPPED = N_("With `{other}` in force, this edit is skipped: it would leave too few or too many items.")
_SETUP_ORDER = ["difficulties", *CHOICE_TABLES.values()]
"""A run applies these tables in this order, and then whatever is acquired."""


def modifier_warnings(
    rules: R,
    difficulties: Mapping[str, Difficulty],
    modifiers: Mapping[str, RuleChanges],
    rules_problems: Callable[[R], Iterator[Problem]],
) -> Iterator[Problem]:
    """Yields what each modifier alone makes wrong, and the edits that one other would have it skip."""
    for key, each in modifiers.items():
        if each.rules or each.adjust:
            for problem in rules_problems(with_changes(rules, [each])):
                inside = problem.key[1:] if problem.key[0] == "rules" else problem.key
                yield problem.at((*key.split(".", 1), "rules" if each.rules else "adjust", *inside))
    changes = {f"difficulties.{name}": it.rules for name, it in difficulties.items()}
    changes |= {key: it.rules for key, it in modifiers.items() if it.rules}
    touched = {key: {path for path, _ in walk(tables)} for key, tables in changes.items()}
    for later, paths in touched.items():
        lists: set[Key] = {path[:-1] for path in paths if path[-1:] in (("add",), ("remove",))}
        for earlier in changes if lists else ():
            if lists & touched[earlier] and _can_precede(earlier, later, list(changes)):
                before, _ = overlaid(rules, changes[earlier])
                for path in overlaid(before, changes[later])[1]:
                    yield Problem((*later.split(".", 1), "rules", *path), _SKIPPED, other=earlier)


def _can_precede(earlier: str, later: str, keys: list[str]) -> bool:
    """Returns whether one run can have both, in this order. It has one start, city, omen and difficulty."""
    first, second = (key.partition(".")[0] for key in (earlier, later))
    if second not in _SETUP_ORDER:
        return earlier != later
    if first == second == "levels":
        return keys.index(earlier) < keys.index(later)
    return first in _SETUP_ORDER[: _SETUP_ORDER.index(second)]
