"""The language of drawings: one stroke a line, as a verb, its numbers, then its names.

    box     x y w h              COLOUR
    oval    x y w h              COLOUR
    peak    x y w h top          COLOUR      a roof, `top` pixels wide at its ridge
    line    x y x2 y2            COLOUR
    grid    x y w h nx ny dx dy  COLOUR...   nx by ny boxes, each in one of the colours
    specks  x y w h count length COLOUR...   dashes at random
    fade    x y w h              COLOUR...   a dithered gradient, top to bottom
    glow    x y radius           COLOUR      added light
    hills   x y w h              COLOUR
    skyline x y w h              COLOUR...   towers in the first colour, windows in the others
    put     x y                  DRAWING...  one of them, by chance
    zoom    x y scale            DRAWING...  the same, enlarged; a negative scale mirrors
    scatter x y w h count        DRAWING...  with their feet in the box
    throng  x y w h count scale  COLOUR DRAWING...  the same, as silhouettes

A drawing is a part's id, or `kind.id` for any other. `-` or `+` after a colour shades it.
"""

from dataclasses import dataclass
from itertools import takewhile

LIMIT = 1000

# For each verb: how many numbers it takes, and how many of its names are colours (None: all).
VERBS: dict[str, tuple[int, int | None]] = {
    "box": (4, None),
    "oval": (4, None),
    "peak": (5, None),
    "line": (4, None),
    "grid": (8, None),
    "specks": (6, None),
    "fade": (4, None),
    "glow": (3, None),
    "hills": (4, None),
    "skyline": (4, None),
    "put": (2, 0),
    "zoom": (3, 0),
    "scatter": (5, 0),
    "throng": (6, 1),
}


@dataclass(slots=True, frozen=True)
class Stroke:
    verb: str
    numbers: tuple[int, ...]
    colours: tuple[str, ...]
    drawings: tuple[str, ...]


def parse(text: str) -> tuple[Stroke, ...]:
    """Raises ValueError, quoting the first line that is wrong."""
    lines = (line.partition("#")[0].strip() for line in text.splitlines())
    return tuple(_stroke(line) for line in lines if line)


def _stroke(line: str) -> Stroke:
    verb, *words = line.split()
    if verb not in VERBS:
        raise ValueError(f"{line!r}: a stroke starts with one of {', '.join(VERBS)}")
    wanted, colour_count = VERBS[verb]
    numbers = tuple(map(int, takewhile(lambda word: word.removeprefix("-").isdecimal(), words)))
    names = tuple(words[len(numbers) :])
    if len(numbers) != wanted or len(names) <= (colour_count or 0):
        raise ValueError(f"{line!r}: {verb} takes {wanted} numbers, then its names")
    if any(abs(number) > LIMIT for number in numbers):
        raise ValueError(f"{line!r}: numbers go up to {LIMIT}")
    sizes = numbers[2:]
    if verb in ("zoom", "throng"):
        sizes = numbers[2:-1]
        if not 1 <= abs(numbers[-1]) <= 8:
            raise ValueError(f"{line!r}: a scale is from 1 to 8")
    if verb != "line" and any(size < 1 for size in sizes):
        raise ValueError(f"{line!r}: sizes and counts are 1 or more")
    split = len(names) if colour_count is None else colour_count
    return Stroke(verb, numbers, names[:split], names[split:])
