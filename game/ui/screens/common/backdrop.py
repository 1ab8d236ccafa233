"""The title's picture, behind whatever is drawn next."""

import numpy as np

from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Painter
from game.ui.canvas import Canvas

BRIGHTEST_LABEL = 30  # of any channel, so that text stays readable over the sky


def draw_backdrop(canvas: Canvas, painter: Painter, season: str) -> None:
    """Text printed over it takes the colour of the art that it hides, instead of standing on a label."""
    canvas.picture(0, 0, painter.title(canvas.width * CELL_WIDTH, canvas.height * CELL_HEIGHT, season))
    frame, cells = canvas.frame, canvas.clip.cells
    centres = frame.art[cells][:, :, CELL_HEIGHT // 2, CELL_WIDTH // 2]
    frame.console.bg[cells] = np.minimum(centres, BRIGHTEST_LABEL)
