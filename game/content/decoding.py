"""Turns a file's bytes into text."""

import webencodings

from game.content.errors.faults import file_error
from game.content.text import N_

_END_OF_FILE = "\x1a"  # Old Windows tools append it.
_OTHER_ENCODING = N_("This line is in another encoding. Save the file as UTF-8.")


def decode_text(file: str, raw: bytes) -> str:
    """Reads UTF-8, or UTF-16 with a byte order mark, and ends each line with `\\n`. Raises `ContentError`."""
    try:
        text = _normalize_lines(webencodings.decode(raw, "utf-8", errors="strict")[0])
    except UnicodeDecodeError as error:
        before = _normalize_lines(error.object[: error.start].decode(error.encoding))
        raise file_error(file, before.count("\n") + 1, _OTHER_ENCODING) from None
    if "\0" in text:  # UTF-32, and UTF-16 with no mark, can decode without an error but are full of zeros.
        raise file_error(file, text.count("\n", 0, text.index("\0")) + 1, _OTHER_ENCODING)
    return text


def _normalize_lines(text: str) -> str:
    """Unifies the line endings, and drops the byte order marks that joining files leaves at lines' starts."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff").replace("\n\ufeff", "\n").rstrip(_END_OF_FILE)
