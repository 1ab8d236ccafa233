"""Spans are styled text. Style is kept beside the characters, never in them, so any text is safe to show."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from game.content.text import Catalogue

Tone: TypeAlias = str | tuple[int, int, int]
Tip: TypeAlias = Callable[[], Sequence["Words"]]
"""A tip gives the lines of a tooltip. It is called only when the tooltip is shown."""
Click: TypeAlias = Callable[[], object]

_UNSHOWABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\U0010ffff]")
_BY_CATEGORY = {"Mn": "", "Mc": "", "Me": "", "Cf": "", "Cn": "?"}
"""libtcod gives no cell to a mark or a format character, and one that Python does not know may be either."""
_WORD = re.compile("\n| +|[^ \n]+")


@lru_cache(maxsize=4096)
def showable(text: str) -> str:
    """Returns the text with one character for each cell.

    libtcod would read control characters as colour codes, and the tiles from U+E000 up are the game's own.
    """
    letters = unicodedata.normalize("NFC", text)
    return _UNSHOWABLE.sub("?", "".join(_BY_CATEGORY.get(unicodedata.category(it), it) for it in letters))


class Span(Struct):
    """A span is a piece of text in one style. It is never changed once it is made."""

    value: object
    """It is shown as `str(value)`. A number or a `Named` still picks its plural or gender in `say`."""
    tone: Tone | None = None
    bold: bool = False
    bg: Tone | None = None
    tip: Tip | None = None
    click: Click | None = None
    text: str = ""
    """This is worked out from `value`."""

    def __post_init__(self) -> None:
        self.text = showable(str(self.value))

    def reworded(self, text: str) -> "Span":
        return Span(text, self.tone, self.bold, self.bg, self.tip, self.click)


Line: TypeAlias = list[Span]
Words: TypeAlias = str | Span | Sequence["Words"]


def spans(words: Words) -> Line:
    """Flattens any nest of strings and spans into a line."""
    if isinstance(words, Span):
        return [words]
    if isinstance(words, str):
        return [Span(words)]
    line: Line = []
    for part in words:
        if isinstance(part, Span):
            line.append(part)
        elif part:
            line += spans(part)
    return line


def plain(words: Words) -> str:
    if isinstance(words, Span):
        return words.text
    if isinstance(words, str):
        return showable(words)
    return "".join([part.text if isinstance(part, Span) else plain(part) for part in words if part])


def length(words: Words) -> int:
    return len(plain(words))


def styled(
    words: Words, tone: Tone | None = None, *, tip: Tip | None = None, click: Click | None = None
) -> Line:
    """Gives a tone, a tip or a click to the spans that have none."""
    return [Span(s.value, s.tone or tone, s.bold, s.bg, s.tip or tip, s.click or click) for s in spans(words)]


def clickable(words: Words, click: Click | None, tip: Tip | None = None) -> Line:
    """Makes the words one button. This click, and any tip, replace those of the spans."""
    return [Span(s.value, s.tone, s.bold, s.bg, tip or s.tip, click) for s in spans(words)]


def recoloured(words: Words, tone: Tone) -> Line:
    return [Span(s.value, tone, s.bold, s.bg, s.tip, s.click) for s in spans(words)]


def joined(separator: Words, parts: Sequence[Words]) -> Line:
    woven = [separator] * (2 * len(parts) - 1)
    woven[::2] = parts
    return spans(woven)


def say(tr: Catalogue, english: str, /, **values: object) -> Line:
    """Translates a sentence. Values that are spans, or lists of them, keep their style."""
    if not values:
        return [Span(text)] if (text := tr(english)) else []
    # The catalogue is shown a mere name for each list, which it would otherwise spell out in vain.
    bare = {
        name: value.value if isinstance(value, Span) else name if isinstance(value, list) else value
        for name, value in values.items()
    }
    line: Line = []
    for text, name in tr.pieces(english, **bare):
        if name is None:
            line.append(Span(text))
        elif isinstance(value := values[name], list):
            line += spans(value)
        else:
            line.append(value if isinstance(value, Span) else Span(text))
    return line


def shortened(words: Words, width: int) -> Line:
    """Cuts words that are too long, and ends them with an ellipsis whose tooltip has them whole."""
    line = spans(words)
    if length(line) <= width:
        return line
    kept: Line = []
    room = width
    for span in line:
        if len(span.text) >= room:
            start = span.reworded(span.text[: room - 1])
            dots = Span("…", span.tone, span.bold, span.bg, lambda: [plain(line).strip()], span.click)
            return [*kept, start, dots] if room > 0 else kept
        kept.append(span)
        room -= len(span.text)
    return kept


def wrap(words: Words, width: int, indent: int = 0) -> list[Line]:
    """Breaks words into lines at spaces and newlines, and inside a word only if it is longer than a line."""
    line = spans(words)
    text = plain(line)
    if len(text) <= width and "\n" not in text:
        return [line]
    indent = indent if indent < width else 0
    hanging = [Span(" " * indent)] if indent else []
    return [
        (hanging if number else []) + between(line, start, end)
        for number, (start, end) in enumerate(_breaks(text, max(1, width), indent))
    ]


def _breaks(text: str, width: int, indent: int) -> list[tuple[int, int]]:
    rows: list[tuple[int, int]] = []
    start = end = 0
    for word in _WORD.finditer(text):
        if word[0] == "\n":
            rows.append((start, end))
            start = end = word.end()
        elif word[0][0] != " ":
            while word.end() - start > (room := width - (indent if rows else 0)):
                if end > start:
                    rows.append((start, end))
                    start = word.start()
                else:
                    rows.append((start, start + room))
                    start += room
            end = word.end()
    return [*rows, (start, end)]


def between(line: Line, start: int, end: int) -> Line:
    """Returns a line's characters from `start` up to `end`."""
    part: Line = []
    at = 0
    for span in line:
        begins, at = at, at + len(span.text)
        if at <= start or at == begins:
            continue
        if begins >= end:
            break
        if start <= begins and at <= end:
            part.append(span)
        elif text := span.text[max(0, start - begins) : end - begins]:
            part.append(span.reworded(text))
    return part
