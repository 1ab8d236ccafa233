"""A drawing is written one stroke a line: a verb, its numbers, and then its names.

    box     x y w h              COLOUR
    oval    x y w h              COLOUR
    peak    x y w h top          COLOUR      a roof, `top` pixels wide at its ridge
    hole    x y w h                          clears a box, as for a window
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

from functools import lru_cache
from itertools import takewhile

from msgspec import Struct

from game.content.errors.problems import InvalidContent, Problem, unknown
from game.content.text import N_

LIMIT = 1000
_LARGEST_SCALE = 8

# Each verb takes so many numbers, and so many of its names are colours. None means all of them.
VERBS: dict[str, tuple[int, int | None]] = {
    "box": (4, None),
    "oval": (4, None),
    "peak": (5, None),
    "hole": (4, 0),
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


class Stroke(Struct, frozen=True):
    verb: str
    numbers: tuple[int, ...]
    colours: tuple[str, ...]
    drawings: tuple[str, ...]

    @property
    def repeats(self) -> int:
        """Returns how many marks the stroke makes, or drawings it places."""
        if self.verb == "grid":
            return self.numbers[4] * self.numbers[5]
        return self.numbers[4] if self.verb in ("specks", "scatter", "throng") else 1


@lru_cache(maxsize=1024)  # Each text is read once to check it, and again to draw it.
def parse(text: str) -> tuple[Stroke, ...]:
    """Parses a drawing's strokes. It raises `InvalidContent`, quoting the first line that is wrong."""
    lines = (line.partition("#")[0].strip() for line in text.splitlines())
    return tuple(_stroke(line) for line in lines if line)


def _stroke(line: str) -> Stroke:
    verb, *words = line.split()
    if verb not in VERBS:
        raise InvalidContent([unknown((), verb, VERBS)])
    wanted, colour_count = VERBS[verb]
    numbers = tuple(map(int, takewhile(lambda word: word.removeprefix("-").isdecimal(), words)))
    names = tuple(words[len(numbers) :])
    if len(numbers) != wanted or (len(names) <= (colour_count or 0)) != (verb == "hole"):
        message = N_("The stroke `{line}` needs {count} {count:number|numbers}, then its names.")
        raise InvalidContent([Problem((), message, line=line, count=wanted)])
    for place, number in enumerate(numbers):
        if verb in ("zoom", "throng") and place == wanted - 1:
            least, most, number = 1, _LARGEST_SCALE, abs(number)
        else:
            least, most = -LIMIT if place < 2 or verb == "line" else 1, LIMIT
        if not least <= number <= most:
            message = N_("In the stroke `{line}`, {number} is not between {least} and {most}.")
            raise InvalidContent([Problem((), message, line=line, number=number, least=least, most=most)])
    split = len(names) if colour_count is None else colour_count
    return Stroke(verb, numbers, names[:split], names[split:])
