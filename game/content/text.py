"""The translation catalogue, and the templates that it fills.

A template has three kinds of placeholder:

    {who}             the value itself
    {who:he|she}      a form picked by the value's gender
    {count:day|days}  a form picked by the language's plural rule (Russian has three)

Values are inserted and never read again, so a name full of braces stays a name.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

Gender = Literal["male", "female"]

PLACEHOLDER = re.compile(r"\{([a-z_][a-z0-9_]*)(?::([^{}]*))?\}")
CONTEXT_SEPARATOR = "\x04"  # gettext's own


@dataclass(frozen=True, slots=True)
class Named:
    """Someone whom a sentence must agree with."""

    name: str
    gender: Gender

    def __str__(self) -> str:
        return self.name


def N_(english: str) -> str:
    """Marks words for the catalogue where they are defined; they are translated where they are shown."""
    return english


def placeholders(template: str) -> set[str]:
    return {match[1] for match in PLACEHOLDER.finditer(template)}


def has_unmatched_brace(template: str) -> bool:
    return any(brace in PLACEHOLDER.sub("", template) for brace in "{}")


def _english_plural(count: int) -> int:
    return int(count != 1)


@dataclass(frozen=True)
class Catalogue:
    """One language. By convention the variable is `tr`, which is how its strings are found."""

    language: str = "en"
    translations: Mapping[str, str] = field(default_factory=dict)
    plural: Callable[[int], int] = _english_plural

    def __call__(self, english: str, /, **values: object) -> str:
        if not values:
            return self.translations.get(english, english)
        return "".join([text for text, _ in self.pieces(english, **values)])

    def with_context(self, context: str, english: str, /, **values: object) -> str:
        """For English words that translate differently in different places."""
        key = context + CONTEXT_SEPARATOR + english
        return self(key if key in self.translations else english, **values)

    def pieces(self, english: str, /, **values: object) -> list[tuple[str, str | None]]:
        """The sentence in order, each piece with the name of the value that it shows, if any."""
        template = self.translations.get(english, english)
        plural = self.plural if english in self.translations else _english_plural
        pieces: list[tuple[str, str | None]] = []
        for text, name, forms in _parse_template(template):
            if name not in values:
                pieces.append((text, None))
            elif forms is None:
                if shown := str(values[name]):
                    pieces.append((shown, name))
            elif form := _pick_form(forms, values[name], plural):
                pieces.append((form, None))
        return pieces


@lru_cache(maxsize=4096)
def _parse_template(template: str) -> list[tuple[str, str, list[str] | None]]:
    """Each stretch of text and each placeholder as it is written, the latter with its name and any forms."""
    parts: list[tuple[str, str, list[str] | None]] = []
    position = 0
    for match in PLACEHOLDER.finditer(template):
        forms = None if match[2] is None else match[2].split("|")
        parts += [(template[position : match.start()], "", None), (match[0], match[1], forms)]
        position = match.end()
    return [part for part in (*parts, (template[position:], "", None)) if part[0]]


def _pick_form(forms: list[str], value: object, plural: Callable[[int], int]) -> str:
    index = plural(abs(value)) if isinstance(value, int) else int(getattr(value, "gender", "") == "female")
    return forms[min(index, len(forms) - 1)]
