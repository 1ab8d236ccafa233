"""The one door to the art."""

from functools import lru_cache

import numpy as np

from game.ui.art.book import ArtBook
from game.ui.art.city import City
from game.ui.art.easel import Easel
from game.ui.art.layers import Layer, Pixels, blank, develop, enlarged, lay, solid
from game.ui.art.marks import Marks
from game.ui.art.people import People
from game.ui.art.picture import CityPicture, DieState, Health, Rgb

BLACK = (0, 0, 0)
_TITLE_CORE = (320, 180)
"""The bottom middle of the title drawing, which every window shows."""


class Painter:
    """Pictures are cached and read-only: copy one before changing it."""

    def __init__(self, book: ArtBook) -> None:
        self._easel = Easel(book)
        self._people = People(self._easel)
        self._city = City(self._easel, self._people)
        self._marks = Marks(self._easel, self._people)
        self.paint_city = lru_cache(maxsize=4)(self._paint_city)
        self.portrait = lru_cache(maxsize=64)(self._portrait)
        self.figure = lru_cache(maxsize=64)(self._figure)
        self.title = lru_cache(maxsize=4)(self._title)
        self._title_drawing = lru_cache(maxsize=1)(self._draw_title)
        self.scene = lru_cache(maxsize=64)(self._scene)
        self.die = lru_cache(maxsize=64)(self._die)
        self.icon = lru_cache(maxsize=64)(self._icon)

    def _paint_city(self, city: CityPicture) -> Pixels:
        pixels = self._city.paint(city)
        self._marks.paint(pixels, city)
        pixels.flags.writeable = False
        return pixels

    def _portrait(self, face_seed: int, gender: str, shirt: Rgb, state: Health = "well") -> Pixels:
        return _mounted(self._people.portrait(face_seed, gender, shirt, state), 30, 30, BLACK)

    def _figure(self, kind: str, background: Rgb = BLACK) -> Pixels:
        return _mounted(self._people.enemy(kind), 20, 20, background)

    def _draw_title(self, season: str) -> Pixels:
        return develop(self._easel.draw("title", self._easel.look(self._easel.season(season)), "title"))

    def _title(self, width: int, height: int, season: str = "summer") -> Pixels:
        """The lowest third is calm and dark in the middle, for a menu."""
        scale = max(1, min(width // _TITLE_CORE[0], height // _TITLE_CORE[1]))
        whole = self._title_drawing(season)
        across, down = -(-width // scale), -(-height // scale)
        spare = max(across - whole.shape[1] + 1, 0) // 2
        whole = np.pad(whole, ((0, 0), (spare, spare), (0, 0)), mode="symmetric")
        whole = np.pad(whole, ((max(down - len(whole), 0), 0), (0, 0), (0, 0)), mode="edge")
        left = (whole.shape[1] - across) // 2
        pixels = enlarged(whole[-down:, left : left + across], scale)[:height, :width]
        pixels.flags.writeable = False
        return pixels

    def _scene(self, name: str, season: str = "summer") -> Pixels:
        drawing = self._easel.book.find("scene", name, "street")
        look = self._easel.look(self._easel.season(season))
        return _mounted(self._easel.draw(drawing, look, drawing), 200, 80, BLACK)

    def _die(self, face: int, state: DieState = "plain", background: Rgb = BLACK) -> Pixels:
        if not 1 <= face <= 6:
            raise ValueError(f"a die has no face {face}")
        look = self._easel.look(self._easel.book.die[state])
        layer = self._easel.draw("die", look, 0)
        lay(layer, self._easel.draw(f"die_{face}", look, 0))
        return _mounted(layer, 40, 40, background)

    def _icon(self, name: str, background: Rgb = BLACK) -> Pixels:
        return _mounted(
            self._easel.sprite(self._easel.book.find("icon", name, "materials")), 10, 10, background
        )


def _mounted(layer: Layer, width: int, height: int, background: Rgb) -> Pixels:
    """Centred on a card of the promised size, whatever size a mod drew it."""
    card = blank(width, height) + solid(background)
    lay(card, layer, (width - layer.shape[1]) // 2, (height - layer.shape[0]) // 2)
    return develop(card)
