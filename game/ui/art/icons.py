"""An icon can stand in a line of text, where it takes two cells."""

import numpy as np
from msgspec import Struct

from game.ui.art.layers import FixedPointLayer, Pixels
from game.ui.art.picture import CELL_WIDTH

ICON_SIZE = 10


class Icon(Struct, frozen=True, eq=False):
    """As the value of a `Span`, it is drawn over whatever background the line has."""

    layer: FixedPointLayer

    def __str__(self) -> str:
        return "\N{NO-BREAK SPACE}" * (ICON_SIZE // CELL_WIDTH)

    def over(self, background: Pixels) -> Pixels:
        return self.layer.over(np.broadcast_to(background, (ICON_SIZE, ICON_SIZE, 3)))
