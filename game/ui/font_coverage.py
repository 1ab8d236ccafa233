"""Finds the letters in a mod that the game's font cannot draw."""

import io
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import TypeVar

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from game.content.errors.faults import Fault
from game.content.errors.problems import Problem
from game.content.model import walk
from game.content.mods import Mod
from game.content.text import N_
from game.ui.font import font_file
from game.ui.glyphs import drawn_glyph
from game.ui.spans import showable

MAX_NAMED = 60

Place = TypeVar("Place")


def missing_letter_warnings(mod: Mod) -> Iterator[Fault]:
    """Gives one warning for each file that has such letters, at the first line that has one."""
    documents = {each.file: each for each in (*mod.documents, mod.manifest) if each}
    for document in documents.values():
        texts = ((key, each) for key, each in walk(document.tables) if isinstance(each, str))
        if missing := _missing_letters(texts):
            yield _warning(document.file, {letter: document.lines[key] for letter, key in missing.items()})
    for translation in mod.translations:
        entries = ((translation.lines[key], "".join(each)) for key, each in translation.entries.items())
        if lines := _missing_letters(entries):
            yield _warning(translation.file, lines)


def _missing_letters(texts: Iterable[tuple[Place, str]]) -> dict[str, Place]:
    """Returns each letter that cannot be drawn, with the first place that has it."""
    first: dict[str, Place] = {}
    for place, text in texts:
        for letter in dict.fromkeys(unicodedata.normalize("NFC", text)):
            first.setdefault(letter, place)
    return {letter: place for letter, place in first.items() if _is_missing(letter)}


def _is_missing(letter: str) -> bool:
    if letter in "\t\n" or not (shown := showable(letter)):
        return False
    return shown != letter or (ord(letter) not in _code_points() and drawn_glyph(letter, 8, 16) is None)


@cache
def _code_points() -> frozenset[int]:
    regular, bold = (TTFont(io.BytesIO(font_file(bold))).getBestCmap() for bold in (False, True))
    return frozenset(regular.keys() & bold.keys())


def _warning(file: str, lines: Mapping[str, int]) -> Fault:
    if len(lines) > MAX_NAMED:
        message = N_("The game's font cannot draw {count} of this file's letters. The first are: {letters}")
    else:
        message = N_("The game's font cannot draw {count} of this file's letters: {letters}")
    letters = tuple(lines)[:MAX_NAMED]
    return Fault(file, min(lines.values()), Problem((), message, count=len(lines), letters=letters))
