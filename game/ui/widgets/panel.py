"""These functions draw headings, panels and boxes."""

from game.ui.canvas import Canvas
from game.ui.spans import Tone, Words, length, styled

BOX_MARGIN = (4, 2)  # A box adds these columns and rows to what it holds.


def heading(canvas: Canvas, title: Words, note: Words = "", tone: Tone = "accent") -> None:
    """Draws a rule with a title at its left and a note at its right."""
    row = canvas.take(1)
    row.rule()
    row.print(1, 0, [" ", title, " "], tone)
    if size := length(note):
        row.print(row.width - size - 3, 0, [" ", note, " "], "dim")


def panel(canvas: Canvas, title: Words) -> Canvas:
    """Fills the canvas, heads it, and returns the room that is left."""
    canvas.fill("panel")
    rows = canvas.rows_left - 1
    heading(canvas, title)
    return canvas.take(rows).inset(1)


def box(canvas: Canvas, title: Words = "", tone: Tone = "border", bg: Tone = "popup") -> Canvas:
    """Clears and frames the canvas, and returns its inside."""
    canvas.fill(bg)
    right, bottom = canvas.width - 1, canvas.height - 1
    for y in (0, bottom):
        canvas.region(0, y, canvas.width, 1).rule("─", tone)
    for x in (0, right):
        canvas.region(x, 0, 1, canvas.height).rule("│", tone)
    for x, y, corner in ((0, 0, "┌"), (right, 0, "┐"), (0, bottom, "└"), (right, bottom, "┘")):
        canvas.region(x, y, 1, 1).rule(corner, tone)
    if length(title):
        canvas.inset(2).print(0, 0, styled([" ", title, " "], "accent"))
    return canvas.inset(2, 1)


def popup(canvas: Canvas, title: Words, width: int, height: int, tone: Tone = "border") -> Canvas:
    """Draws a centred box with room for `width` by `height` if the screen allows, and returns its inside."""
    return box(canvas.centred_page(width + BOX_MARGIN[0], height + BOX_MARGIN[1]), title, tone)
