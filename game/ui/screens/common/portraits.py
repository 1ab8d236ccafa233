"""This measures and enlarges the portraits and other pictures that stand beside text."""

from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Pixels
from game.ui.spans import Line

PORTRAIT_SIZE = (6, 3)  # It is in columns and rows.


def size_in_cells(picture: Pixels) -> tuple[int, int]:
    return picture.shape[1] // CELL_WIDTH, picture.shape[0] // CELL_HEIGHT


def magnified(pixels: Pixels, scale: int) -> Pixels:
    return pixels.repeat(scale, axis=0).repeat(scale, axis=1)


def padded_to_picture(rows: list[Line], picture: Pixels | None) -> list[Line]:
    """Adds empty rows until the text is as tall as the picture beside it."""
    height = 0 if picture is None else size_in_cells(picture)[1]
    return rows + [[] for _ in range(height - len(rows))]
