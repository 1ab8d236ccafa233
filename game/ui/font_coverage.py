"""Finds the letters in a mod that no font can draw."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import TypeVar

from game.content.errors.faults import Fault
from game.content.errors.problems import Problem
from game.content.media import MediaFile
from game.content.model import walk
from game.content.mods import Mod
from game.content.text import N_
from game.ui.font import own_letters
from game.ui.glyphs import drawn_glyph
from game.ui.spans import showable

MAX_NAMED = 60

Place = TypeVar("Place")


def missing_letter_warnings(mod: Mod, fonts: Sequence[MediaFile]) -> Iterator[Fault]:
    """Gives one warning for each file that has such letters, at the first line that has one."""
    drawn = own_letters().union(*(font.letters for font in fonts))
    documents = {each.file: each for each in (*mod.documents, mod.manifest) if each}
    for document in documents.values():
        texts = ((key, each) for key, each in walk(document.tables) if isinstance(each, str))
        if missing := _missing_letters(texts, drawn):
            yield _warning(document.file, {letter: document.lines[key] for letter, key in missing.items()})
    for translation in mod.translations:
        entries = ((translation.lines[key], "".join(each)) for key, each in translation.entries.items())
        if lines := _missing_letters(entries, drawn):
            yield _warning(translation.file, lines)


def _missing_letters(texts: Iterable[tuple[Place, str]], drawn: Set[int]) -> dict[str, Place]:
    """Returns each letter that cannot be drawn, with the first place that has it."""
    first: dict[str, Place] = {}
    for place, text in texts:
        for letter in dict.fromkeys(unicodedata.normalize("NFC", text)):
            first.setdefault(letter, place)
    return {letter: place for letter, place in first.items() if _is_missing(letter, drawn)}


def _is_missing(letter: str, drawn: Set[int]) -> bool:
    if letter in "\t\n" or not (shown := showable(letter)):
        return False
    return shown != letter or (ord(letter) not in drawn and drawn_glyph(letter, 8, 16) is None)


def _warning(file: str, lines: Mapping[str, int]) -> Fault:
    if len(lines) > MAX_NAMED:
        message = N_("The game's font cannot draw {count} of this file's letters. The first are: {letters}")
    else:
        message = N_("The game's font cannot draw {count} of this file's letters: {letters}")
    letters = tuple(lines)[:MAX_NAMED]
    return Fault(file, min(lines.values()), Problem((), message, count=len(lines), letters=letters))
