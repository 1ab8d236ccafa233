"""This draws the title's picture behind a screen."""

import numpy as np

from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Painter
from game.ui.canvas import Canvas

BRIGHTEST_BACKGROUND = 30  # No channel is brighter than this, so that text stays readable over the sky.


def draw_backdrop(canvas: Canvas, painter: Painter, season: str) -> None:
    """Draws the picture, and gives each cell a dark background of the art's colour for text to stand on."""
    frame, cells = canvas.frame, canvas.clip.cells
    # It has the window's size, so that it does not shrink when a toast takes a row from the canvas.
    canvas.picture(
        0, 0, painter.title(frame.rect.width * CELL_WIDTH, frame.rect.height * CELL_HEIGHT, season)
    )
    centres = frame.art[cells][:, :, CELL_HEIGHT // 2, CELL_WIDTH // 2]
    frame.console.bg[cells] = np.minimum(centres, BRIGHTEST_BACKGROUND)
