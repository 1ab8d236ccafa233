"""Defines a problem, which is a key and a message that is not yet traced to a file."""

from collections.abc import Iterable, Iterator, Set
from itertools import islice

from game.content.text import N_, Catalogue, placeholders

Key = tuple[str | int, ...]

MAX_PROBLEMS = 200  # More would help nobody, and a file of nothing but faults must be refused quickly.

_MAX_LISTED = 500  # This is more than the game has of any kind.
_MAX_PLACEHOLDERS = 12
_MAX_COMPARED = 2000
_SHORTLIST = 30
_MAX_NAME_LENGTH = 60
_MAX_VALUE_LENGTH = 240


class Problem:
    """Says what is wrong at a key: `Problem(("goal",), N_("There are only {count}."), count=3)`."""

    def __init__(self, key: Key, message: str, **values: object) -> None:
        self.key, self.message, self.values = key, message, values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Problem) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"Problem({self.key}, {self.message!r}, **{self.values})"

    def at(self, key: Key) -> "Problem":
        return Problem(key, self.message, **self.values)

    def worded(self, tr: Catalogue) -> str:
        return tr(self.message, **{name: _printable_value(it) for name, it in self.values.items()})


class InvalidContent(ValueError):
    """Carries problems out of a merge or a validator."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(f"{format_key(each.key)}: {each.worded(Catalogue())}" for each in self.problems)


def unknown(key: Key, name: str, known: Iterable[str]) -> Problem:
    """Reports that `name` is not one of `known`, and suggests the closest or else lists them."""
    names = sorted(known)
    if near := closest_name(name, names):
        return Problem(key, N_("Unknown name `{name}`: did you mean `{near}`?"), name=name, near=near)
    if not names:
        return Problem(key, N_("Unknown name `{name}`: none can be used here."), name=name)
    if len(names) > _MAX_LISTED:
        message = N_("Unknown name `{name}`: expected one of {count} names, which `check --dump` shows.")
        return Problem(key, message, name=name, count=len(names))
    return Problem(key, N_("Unknown name `{name}`: expected one of {known}."), name=name, known=tuple(names))


def unknown_placeholders(key: Key, text: str, known: Set[str]) -> Iterator[Problem]:
    """Reports the placeholders in `text` that are not among `known`."""
    for name in sorted(placeholders(text) - known)[:_MAX_PLACEHOLDERS]:
        yield unknown(key, f"{{{name}}}", (f"{{{each}}}" for each in known))


def closest_name(name: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # Content with no faults never needs it.

    name = name[:_MAX_NAME_LENGTH].casefold()
    letters = set(name)
    spellings = {each[:_MAX_NAME_LENGTH].casefold(): each for each in islice(known, _MAX_COMPARED)}
    # difflib is slow, so it sees only the names of about the right letters and length.
    likely = sorted(spellings, key=lambda each: len(letters ^ set(each)) + abs(len(each) - len(name)))
    matches = get_close_matches(name, likely[:_SHORTLIST], n=1)
    return spellings[matches[0]] if matches else None


def format_key(key: Key) -> str:
    """Writes a key as in `sunset.scenes.well.choices[2].text`. Items of a list are counted from 1."""
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in key).removeprefix(".")


def printable(text: str) -> str:
    """Shortens untrusted text, and escapes anything in it that a terminal or the console would obey."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:_MAX_VALUE_LENGTH])
    return shown + "..." * (len(text) > _MAX_VALUE_LENGTH)


def _printable_value(value: object) -> object:
    if isinstance(value, tuple):  # Each name is made safe by itself, so that a long list stays whole.
        return ", ".join(printable(str(each)) for each in value)
    return printable(value) if isinstance(value, str) else value
