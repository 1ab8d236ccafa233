"""The entries of a .po file. polib would do, but it alone would take a fifth of the game's start."""

import re
from typing import NamedTuple

from game.content.errors.faults import file_error
from game.content.text import CONTEXT_SEPARATOR, N_

_NOT_PO = N_('Expected msgid or msgstr with text in straight quotes. A quote within is written \\".')
# Later plural forms pass as more of the first: they are refused anyway, with a better message.
_LINE = re.compile(r'(?:(?:(msg[a-z_]+)(?:\[0\])?|msgstr\[\d+\])\s+)?"((?:[^"\\]++|\\.)*+)"')
_ESCAPE = re.compile(r'\\([\\"nrt])')
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t"}
_MAY_FOLLOW = {
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr",),
    "msgstr": ("msgctxt", "msgid"),
}


class Entry(NamedTuple):
    line: int
    msgctxt: str = ""
    msgid: str = ""
    msgid_plural: str = ""
    msgstr: str = ""


def key_of(entry: Entry) -> str:
    return f"{entry.msgctxt}{CONTEXT_SEPARATOR}{entry.msgid}" if entry.msgctxt else entry.msgid


def read_entries(file: str, text: str) -> list[Entry]:
    """Without those marked fuzzy or obsolete. The header is the one with no msgid. Raises `ContentError`."""
    found: list[tuple[int, dict[str, str], bool]] = []
    last = "msgstr"
    for number, keyword, texts, is_fuzzy in _statements(file, text):
        if keyword not in _MAY_FOLLOW[last]:
            raise file_error(file, number, _NOT_PO)
        if last == "msgstr" != keyword:
            found.append((number, {}, is_fuzzy))
        found[-1][1][last := keyword] = _unescaped("".join(texts))
    if last != "msgstr":
        raise file_error(file, found[-1][0], _NOT_PO)
    return [Entry(line, **fields) for line, fields, is_fuzzy in found if not (is_fuzzy and fields["msgid"])]


def _statements(file: str, text: str) -> list[tuple[int, str, list[str], bool]]:
    """Each keyword with its line, its quoted texts, and whether the comments above it say "fuzzy"."""
    statements: list[tuple[int, str, list[str], bool]] = []
    is_fuzzy = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("#,"):
            is_fuzzy |= "fuzzy" in line
        elif line.startswith("#~"):
            is_fuzzy = False
        elif line and line[0] != "#":
            match = _LINE.fullmatch(line)
            if not match or not (match[1] or statements):
                raise file_error(file, number, _NOT_PO)
            if match[1]:
                statements.append((number, match[1], [], is_fuzzy))
                is_fuzzy = False
            statements[-1][2].append(match[2])
    return statements


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: _ESCAPED.get(match[1], match[1]), text) if "\\" in text else text
