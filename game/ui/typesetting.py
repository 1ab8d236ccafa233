"""Turns a line of spans into the bytes that a frame's planes hold."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from game.ui.art.picture import Rgb
from game.ui.spans import Line, Tone

# Private-use code points: the bold form of each character below BOLD_COUNT.
BOLD, BOLD_COUNT = 0xE000, 0x1900
CODES = "utf-32-le"

_BOLD_FORMS = range(BOLD, BOLD + BOLD_COUNT)
_INK = bytes(code != ord(" ") for code in range(256))


class Paints(dict[Tone, bytes]):
    """The three bytes of each tone."""

    def __init__(self, tones: Mapping[str, Rgb]) -> None:
        self.tones = tones

    def __missing__(self, tone: Tone) -> bytes:
        return self.setdefault(tone, bytes(self.tones[tone] if isinstance(tone, str) else tone))


class SetLine(Struct, frozen=True):
    tones: Mapping[str, Rgb]
    tone: Tone
    """Of the spans that have none."""
    codes: bytes
    ink: bytes
    colours: bytes
    shades: list[tuple[int, bytes]]
    """The backgrounds that it has, each after so many bytes."""


@lru_cache(maxsize=1024)
def glyphs_of(text: str, *, bold: bool = False) -> tuple[bytes, bytes]:
    """The code of each character, and whether it is inked."""
    text = text.replace("\n", " ")
    codes = (text.translate(_BOLD_FORMS) if bold else text).encode(CODES)
    return codes, text.encode("ascii", "replace").translate(_INK)


def set_line(line: Line, text: str, tone: Tone, paints: Paints) -> SetLine:
    """`text` is its characters."""
    (codes, ink), colours, shades = glyphs_of(text), b"", []
    for span in line:
        if span.bold:
            at, bold = len(colours) // 3 * 4, glyphs_of(span.text, bold=True)[0]
            codes = codes[:at] + bold + codes[at + len(bold) :]
        if span.bg:
            shades.append((len(colours), paints[span.bg] * len(span.text)))
        colours += paints[span.tone or tone] * len(span.text)
    return SetLine(paints.tones, tone, codes, ink, colours, shades)
