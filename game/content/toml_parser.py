"""Parses TOML, and names the likely cause when it does not parse."""

import re
from typing import Any

import rtoml

from game.content.errors.faults import file_error
from game.content.merge import Tables
from game.content.text import N_

MAX_TABLE_DEPTH = 32

_NESTING = (dict, list)
_POSITION = re.compile(r" at line (\d+) column \d+")
_QUOTED = re.compile(r""""(?:\\.|[^"\\])*"|'[^']*'|#.*""")

# Each is looked for in the faulty line, with its strings emptied and its comment taken off.
_COMMON_MISTAKES = (
    (r"^[^\"']*[“”„«»‘’]|[”»]\s*$", N_('These are curly quotes. Use straight ones, like "this".')),
    (r"[^\S \t]|[\u200b-\u200f\ufeff]", N_("This line has an unusual space in it. Type its spaces again.")),
    (r"^[^\[{]*=\s*[-+]?\d+,\d", N_("Write a fraction with a point, as 1.5, and a thousand as 1000.")),
    (r"=\s*[−–—]\s*\d", N_("This is a dash. Use the plain minus sign, as in -1.")),
    (r"(?i)=\s*(?!(?-i:true|false))(true|false|yes|no)\s*$", N_("Write true or false, in small letters.")),
    (r"=\s*(?!true\b|false\b)[^\W\d]", N_('Text goes in quotes, like "this".')),
    (r"^\s*```", N_("This line only frames an example on a page. Delete it.")),
    (r"^\s*(//|;)", N_("A comment begins with #.")),
    (r"^\s*[\w.]+\s*:", N_("Put = between a field and its value, as in power = 3.")),
    (r"^[^=]*[^\x00-\x7f]", N_("An id with letters outside a-z goes in quotes.")),
)


def parse_toml(file: str, text: str) -> Tables:
    try:
        tables = rtoml.loads(text)  # tomllib takes several times as long, which would slow every start.
    except ValueError as error:
        position = _POSITION.search(str(error))
        line = int(position[1]) if position else None
        cause = _POSITION.sub("", str(error))
        raise file_error(file, line, _error_message(text, line, cause), cause=cause) from None
    if _is_too_deep(tables):
        raise file_error(
            file, None, N_("Tables and lists may go at most {limit} deep."), limit=MAX_TABLE_DEPTH
        )
    return tables


def _error_message(text: str, line: int | None, cause: str) -> str:
    if cause.startswith("duplicate key"):
        return N_("This is already set earlier in the file.")
    if line is not None:
        bare = _QUOTED.sub(lambda match: '""' * (match[0][0] != "#"), text.split("\n")[line - 1][:500])
        for pattern, message in _COMMON_MISTAKES:
            if re.search(pattern, bare):
                return message
    return N_("This is not valid TOML: {cause}.")


def _is_too_deep(tables: Tables) -> bool:
    level: list[Any] = [tables]
    for _ in range(MAX_TABLE_DEPTH):
        level = [
            item
            for each in level
            for item in (each.values() if isinstance(each, dict) else each)
            if type(item) in _NESTING
        ]
    return bool(level)
