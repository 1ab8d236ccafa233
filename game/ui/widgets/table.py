"""These functions lay rows out in aligned columns."""

from collections.abc import Sequence
from itertools import zip_longest

from game.ui.canvas import Canvas
from game.ui.spans import Line, Words, length, shortened, spans, styled

Row = Sequence[Words]


def aligned(
    rows: Sequence[Row], width: int, align: str = "", gap: int = 2, stretch: bool = False
) -> list[Line]:
    """Returns one line for each row, with the columns aligned.

    `align` has a letter for each column: l (the default) or r, or n for a name that may be shortened.
    `stretch` gives spare room to the first column.
    """
    widths = [max(map(length, column)) for column in zip_longest(*rows, fillvalue="")]
    count = len(widths)
    align = align.ljust(count, "l")[:count]
    while gap > 1 and sum(widths) + gap * (count - 1) > width:
        gap -= 1
    spare = width - sum(widths) - gap * (count - 1)
    if spare < 0 and "n" in align:
        widths[align.index("n")] = max(3, widths[align.index("n")] + spare)
    elif spare > 0 and stretch and widths:
        widths[0] += spare
    return [_padded(row, widths, align, gap) for row in rows]


def _padded(row: Row, widths: Sequence[int], align: str, gap: int) -> Line:
    parts: list[Words] = []
    owed = 0  # Spaces go only between cells, so that a row never runs past its last word.
    for cell, width, side in zip(row, widths, align, strict=False):
        shown, padding = cell, width - length(cell)
        if padding < 0:
            shown = shortened(cell, width)
            padding = width - length(shown)
        parts += " " * (owed + (padding if side == "r" else 0)), shown
        owed = gap + (0 if side == "r" else padding)
    return spans(parts)


def spread(left: Words, right: Words, width: int) -> Line:
    """Returns a line of exactly `width` with words at each end. `right` is shortened if need be."""
    room = width - length(left)
    if (size := length(right)) > room - 2:
        size = length(right := shortened(right, room - 2))
    return spans([left, " " * (room - size), right])


def table(
    canvas: Canvas, rows: Sequence[Row], header: Row = (), align: str = "", stretch: bool = False
) -> None:
    head = [[styled(cell, "dim") for cell in header]] if header else []
    for line in aligned([*head, *rows], canvas.width, align, stretch=stretch):
        canvas.take(1).print(0, 0, line)


def facts(canvas: Canvas, rows: Sequence[tuple[Words, Words]]) -> None:
    """Draws dim labels, each with its wrapped value beside it."""
    indent = max((length(label) for label, _ in rows), default=0) + 2
    for label, value in rows:
        canvas.write([styled(label, "dim"), " " * (indent - length(label)), value], indent=indent)
