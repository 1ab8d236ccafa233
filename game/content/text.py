"""Translates text and fills in its placeholders.

A template has three kinds of placeholder:

    {who}             the value itself
    {who:he|she}      a form picked by the value's gender
    {count:day|days}  a form picked by the language's plural rule (Russian has three)

Values are inserted and never read again, so a name full of braces stays a name.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct, field

Gender = Literal["male", "female"]

PLACEHOLDER = re.compile(r"\{([a-z_][a-z0-9_]*)(?::([^{}]*))?\}")
CONTEXT_SEPARATOR = "\x04"  # gettext uses the same.


class GenderedName(Struct, frozen=True):
    """Gives a name with its gender, so that a sentence can agree with it."""

    name: str
    gender: Gender

    def __str__(self) -> str:
        return self.name


def N_(english: str) -> str:
    """Marks words for the catalogue where they are defined; they are translated where they are shown."""
    return english


def placeholders(template: str) -> set[str]:
    return {match[1] for match in PLACEHOLDER.finditer(template)}


def singular(template: str) -> str:
    """Keeps each placeholder's first form, so that `{count} {count:day|days}` gives `{count} day`."""
    return PLACEHOLDER.sub(lambda match: match[0] if match[2] is None else match[2].split("|")[0], template)


def has_unmatched_brace(template: str) -> bool:
    return any(brace in PLACEHOLDER.sub("", template) for brace in "{}")


def _english_plural(count: int) -> int:
    return int(count != 1)


class Catalogue(Struct, frozen=True):
    """Translates into one language. Call the variable `tr`, since that is how its strings are collected."""

    language: str = "en"
    translations: Mapping[str, str] = field(default_factory=dict)
    plural: Callable[[int], int] = _english_plural
    plural_translations: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """These entries have a whole text for each plural form. Their key is the singular English."""

    def __call__(self, english: str, /, **values: object) -> str:
        if not values:
            return self.translations.get(english, english)
        return "".join([text for text, _ in self.pieces(english, **values)])

    def with_context(self, context: str, english: str, /, **values: object) -> str:
        """Translates English whose translation depends on where it is used."""
        key = context + CONTEXT_SEPARATOR + english
        return self(key if key in self.translations else english, **values)

    def pieces(self, english: str, /, **values: object) -> list[tuple[str, str | None]]:
        """Translates into a list of pieces, each with the name of the value that it shows, if any."""
        template, plural = self._template(english, values)
        pieces: list[tuple[str, str | None]] = []
        for text, name, forms in _parse_template(template):
            if name not in values:
                # A name such as "Keys & Co." brings the sentence's full stop with it.
                stopped = pieces and pieces[-1][1] and pieces[-1][0].endswith(".")
                pieces.append((text.removeprefix(".") if stopped else text, None))
            elif forms is None:
                if shown := str(values[name]):
                    pieces.append((shown, name))
            elif form := _pick_form(forms, values[name], plural):
                pieces.append((form, None))
        return pieces

    def upper(self, text: str) -> str:
        """Puts text in capitals, as this language writes them."""
        match self.language.partition("_")[0]:
            case "tr" | "az" | "crh":
                text = text.replace("i", "İ")
            case "el":  # Greek drops its stress marks in capitals.
                text = unicodedata.normalize("NFD", text).replace("\N{COMBINING ACUTE ACCENT}", "")
        return unicodedata.normalize("NFC", text.upper())

    def capitalize(self, text: str) -> str:
        """Gives text a capital first letter, as this language writes it, and leaves the rest alone."""
        return (self.upper("i") if text.startswith("i") else text[:1].title()) + text[1:]

    def _template(self, english: str, values: Mapping[str, object]) -> tuple[str, Callable[[int], int]]:
        """Returns the text to fill, and the plural rule of the language that it is in."""
        if self.plural_translations and (texts := self.plural_translations.get(singular(english))):
            # The number that picks a form in the English picks the text, or else the first number given.
            names = [*(name for _, name, forms in _parse_template(english) if forms), "count", *values]
            count = next((values[name] for name in names if isinstance(values.get(name), int)), 1)
            return _pick_form(texts, count, self.plural), self.plural
        plural = self.plural if english in self.translations else _english_plural
        return self.translations.get(english, english), plural


@lru_cache(maxsize=4096)
def _parse_template(template: str) -> list[tuple[str, str, list[str] | None]]:
    """Splits a template into text and placeholders. A placeholder comes with its name and any forms."""
    parts: list[tuple[str, str, list[str] | None]] = []
    position = 0
    for match in PLACEHOLDER.finditer(template):
        forms = None if match[2] is None else match[2].split("|")
        parts += [(template[position : match.start()], "", None), (match[0], match[1], forms)]
        position = match.end()
    return [part for part in (*parts, (template[position:], "", None)) if part[0]]


def _pick_form(forms: Sequence[str], value: object, plural: Callable[[int], int]) -> str:
    if not isinstance(value, int):
        index = int(getattr(value, "gender", "") == "female")
    elif len(forms) == 2:  # They are a singular and a plural, even where the rule's first form is for zero.
        index = int(plural(abs(value)) != plural(1))
    else:
        index = plural(abs(value))
    return forms[min(index, len(forms) - 1)]
