"""Bytes as people's editors save them, turned into plain text."""

import codecs

from game.content.errors.faults import file_error
from game.content.text import N_

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark begins the same way.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_END_OF_FILE = "\x1a"  # Old Windows tools append it.


def decode_text(file: str, raw: bytes) -> str:
    """The text, with `\\n` ending each line. A code page is refused, as there is no telling which it is."""
    encoding = _encoding(raw)
    try:
        return _plain(raw.decode(encoding))
    except UnicodeDecodeError as error:
        line = _plain(raw[: error.start].decode(encoding, "replace")).count("\n") + 1
        message = N_("This line is in another encoding. Save the file as UTF-8.")
        raise file_error(file, line, message) from None


def _encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    # Both formats begin with ASCII, so a zero among the first two bytes is half of a UTF-16 character.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(raw[:2].find(0), "utf-8")


def _plain(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff").replace("\n\ufeff", "\n").rstrip(_END_OF_FILE)
