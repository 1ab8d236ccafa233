"""Parses a .po file with polib, and reports its errors with their lines."""

import re

import polib

from game.content.errors.faults import file_error
from game.content.text import CONTEXT_SEPARATOR, N_

_NOT_PO = N_('Expected msgid or msgstr with text in straight quotes. A quote within is written \\".')
_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"')
_QUOTED_LINE = re.compile(rf"(#~)?\s*+(msg[\w\[\]]++)?\s*+((?:{_STRING.pattern}\s*+)++)(?:#.*)?")
# With this at its end, polib never takes the text for a path, and notices an unfinished last entry.
_LAST_ENTRY = '\n#~ msgid "end"\n#~ msgstr ""'


def parse_po(file: str, text: str) -> polib.POFile:
    """Returns the header and the entries, each with its `linenum`. Raises `ContentError`."""
    lines = [_clean_line(file, number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    used = [number for number, line in enumerate(lines, 1) if line] or [1]
    try:
        po = polib.pofile("\n".join(lines) + _LAST_ENTRY, encoding="utf-8")
    except OSError as error:
        line = int(re.findall(r"\d+", str(error))[0])  # polib gives the line only in its message.
        raise file_error(file, min(line, used[-1]), _NOT_PO) from None
    for entry in po[:1]:
        entry.linenum = entry.linenum or used[0]  # polib leaves the first entry's at 0.
    return po


def entry_key(entry: polib.POEntry) -> str:
    """Returns the entry's English, after its context if it has one."""
    return f"{entry.msgctxt}{CONTEXT_SEPARATOR}{entry.msgid}" if entry.msgctxt else entry.msgid


def _clean_line(file: str, number: int, line: str) -> str:
    """Puts a line in the one form that polib reads correctly.

    polib takes any first and last characters for quotes, and refuses `"a" "b"` and `#comment`.
    """
    line = " ".join(line.splitlines())  # polib would also end a line at a form feed or at U+2028.
    if match := _QUOTED_LINE.fullmatch(line):
        return f'{match[1] or ""} {match[2] or ""} "{"".join(_STRING.findall(match[3]))}"'
    if line and not line.startswith("#"):
        raise file_error(file, number, _NOT_PO)
    return "#, fuzzy" if line.startswith("#,") and "fuzzy" in line else ""
