"""This package paints all of the game's pixel art, as read-only uint8 arrays of shape (height, width, 3).

    painter = Painter(library)

    painter.paint_city(CityPicture(...), window)     # 50 x 40 a lot
    painter.portrait(face_seed, gender, shirt, state)  # 30 x 30
    painter.figure("walker", background)             # 20 x 20
    painter.title(width, height, season)
    painter.scene(scene.picture, season, cast)       # 200 x 80
    painter.die(5, "success")                        # 40 x 40
    painter.icon("food")                             # 10 x 10

A console cell is 5 x 10 pixels. Equal arguments give equal pictures, and an id with no art gets a
stand-in. `picture.py` has the inputs, and the cells of a lot that are left free for text.
The art itself is in assets/art/, in the language that `strokes.py` describes.
"""

from game.ui.art.definitions import ArtContent
from game.ui.art.layers import Pixels
from game.ui.art.painter import Painter
from game.ui.art.picture import (
    CELL_HEIGHT,
    CELL_WIDTH,
    LABEL_CELLS,
    LOT_HEIGHT,
    LOT_WIDTH,
    SQUAD_CELL,
    WARNING_CELLS,
    Actor,
    Arrow,
    CityPicture,
    Figure,
    Flash,
    LotPicture,
    Ring,
    Roadblock,
    SquadPicture,
    Tint,
    Window,
)

__all__ = [
    "CELL_HEIGHT",
    "CELL_WIDTH",
    "LABEL_CELLS",
    "LOT_HEIGHT",
    "LOT_WIDTH",
    "SQUAD_CELL",
    "WARNING_CELLS",
    "Actor",
    "Arrow",
    "ArtContent",
    "CityPicture",
    "Figure",
    "Flash",
    "LotPicture",
    "Painter",
    "Pixels",
    "Ring",
    "Roadblock",
    "SquadPicture",
    "Tint",
    "Window",
]
