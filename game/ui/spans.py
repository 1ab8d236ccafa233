"""Styled text. Style travels beside the characters, never in them, so any text is safe to show."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

from game.content.text import Catalogue

if TYPE_CHECKING:
    from game.ui.typesetting import SetLine

Tone: TypeAlias = str | tuple[int, int, int]
Tip: TypeAlias = Callable[[], Sequence["Words"]]
"""The lines of a tooltip, worked out only when it is shown."""
Click: TypeAlias = Callable[[], object]

_UNSHOWABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\ud800-\U0010ffff]")
_WEIGHTLESS = re.compile("[\u0300-\u036f\u200b-\u200f\ufe00-\ufe0f\ufeff]")
_WORD = re.compile("\n| +|[^ \n]+")


@lru_cache(maxsize=4096)
def showable(text: str) -> str:
    """One character for each cell. The tiles from U+E000 up are the console's own."""
    return _UNSHOWABLE.sub("?", _WEIGHTLESS.sub("", unicodedata.normalize("NFC", text)))


@dataclass(slots=True, init=False)
class Span:
    """Never changed once made. A frame makes hundreds, so it is not frozen and has its own `__init__`."""

    value: object
    """Shown as `str(value)`. A number or a `Named` still picks its plural or gender in `say`."""
    tone: Tone | None
    bold: bool
    bg: Tone | None
    tip: Tip | None
    click: Click | None
    text: str = field(init=False)

    def __init__(
        self,
        value: object,
        tone: Tone | None = None,
        bold: bool = False,
        bg: Tone | None = None,
        tip: Tip | None = None,
        click: Click | None = None,
    ) -> None:
        self.value, self.tone, self.bold = value, tone, bold
        self.bg, self.tip, self.click = bg, tip, click
        self.text = showable(str(value))

    def reworded(self, text: str) -> "Span":
        return Span(text, self.tone, self.bold, self.bg, self.tip, self.click)


_bare = lru_cache(maxsize=2048)(Span)
"""Most of what one frame says, the last one said too."""

Line: TypeAlias = list[Span]
Words: TypeAlias = str | Span | Sequence["Words"]


class Typeset(list[Span]):
    """A line that is kept for many frames, and so is measured and set only once. Never changed."""

    __slots__ = ("cells", "text")

    def __init__(self, words: Words) -> None:
        super().__init__(spans(words))
        self.text = "".join([span.text for span in self])
        self.cells: SetLine | None = None
        """As it was last put on a frame."""


def spans(words: Words) -> Line:
    if isinstance(words, Span):
        return [words]
    if isinstance(words, str):
        return [_bare(words)]
    if type(words) is Typeset:
        return [*words]
    line: Line = []
    for part in words:
        if type(part) is Span:
            line.append(part)
        elif not part:
            continue
        elif type(part) is str:
            line.append(_bare(part))
        else:
            line += spans(part)
    return line


def flattened(words: Words) -> tuple[Line, str]:
    """Its spans, which must not be changed, and its characters."""
    if type(words) is Typeset:
        return words, words.text
    line = spans(words)
    return line, "".join([span.text for span in line])


def plain(words: Words) -> str:
    return flattened(words)[1]


def length(words: Words) -> int:
    if isinstance(words, (Span, Typeset)):
        return len(words.text)
    if isinstance(words, str):
        return len(showable(words))
    size = 0
    for part in words:
        if part:
            size += len(part.text) if type(part) is Span else length(part)
    return size


def styled(
    words: Words, tone: Tone | None = None, *, tip: Tip | None = None, click: Click | None = None
) -> Line:
    """Gives a tone, a tip or a click to the spans that have none."""
    return [Span(s.value, s.tone or tone, s.bold, s.bg, s.tip or tip, s.click or click) for s in spans(words)]


def clickable(words: Words, click: Click | None, tip: Tip | None = None) -> Line:
    """As one button: this click, and any tip, replace those of the spans."""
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
        return [_bare(text)] if (text := tr(english)) else []
    # The catalogue is shown a mere name for each list, which it would otherwise spell out in vain.
    bare = {
        name: value.value if isinstance(value, Span) else name if isinstance(value, list) else value
        for name, value in values.items()
    }
    line: Line = []
    for text, name in tr.pieces(english, **bare):
        if name is None:
            line.append(_bare(text))
        elif isinstance(value := values[name], list):
            line += spans(value)
        else:
            line.append(value if isinstance(value, Span) else _bare(text))
    return line


def shortened(words: Words, width: int) -> Line:
    """Ends in an ellipsis if too long. For text that may be cut, such as a name in a column."""
    line = spans(words)
    if length(line) <= width:
        return line
    kept: Line = []
    room = width
    for span in line:
        if len(span.text) >= room:
            return [*kept, span.reworded(span.text[: room - 1] + "…")] if room > 0 else kept
        kept.append(span)
        room -= len(span.text)
    return kept


def wrap(words: Words, width: int, indent: int = 0) -> list[Line]:
    """Breaks at spaces and newlines, and inside a word only when it is longer than a line."""
    line, text = flattened(words)
    if len(text) <= width and "\n" not in text:
        return [line]
    indent = indent if indent < width else 0
    hanging = [_bare(" " * indent)] if indent else []
    return [
        (hanging if number else []) + between(line, start, end)
        for number, (start, end) in enumerate(_breaks(text, max(1, width), indent))
    ]


@lru_cache(maxsize=256)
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
    """Its characters from `start` up to `end`."""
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
