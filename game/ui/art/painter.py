"""Screens get all their art from the painter."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from game.content.loader import Library
from game.content.pictures import Composition
from game.ui.art.arena import ArenaPainter
from game.ui.art.city import CityPainter
from game.ui.art.copies import inherited_art
from game.ui.art.defence import DefencePainter
from game.ui.art.definitions import ArtContent
from game.ui.art.drawing import Renderer
from game.ui.art.fighters import FighterPainter
from game.ui.art.icons import ICON_SIZE, Icon
from game.ui.art.layers import (
    Layer,
    Pixels,
    blank,
    blit,
    centred_on,
    enlarged,
    on_background,
    padded_to,
    to_fixed_point,
    to_pixels,
)
from game.ui.art.overlays import OverlayPainter
from game.ui.art.people import PeoplePainter
from game.ui.art.picture import CityPicture, DieState, Figure, Health, Rgb, Window
from game.ui.art.scene_layout import SCENE_HEIGHT, SCENE_WIDTH
from game.ui.art.scenes import SceneContents, ScenePainter

BLACK = (0, 0, 0)
_TITLE_CORE = (320, 180)
"""Every window shows this much of the bottom middle of the title drawing."""


class Painter:
    """Pictures are cached and read-only: copy one before changing it."""

    def __init__(self, library: Library) -> None:
        self._renderer = Renderer(library.section("art", ArtContent), inherited_art(library), library.media)
        self._people = PeoplePainter(self._renderer)
        self._city = CityPainter(self._renderer, self._people)
        self._overlays = OverlayPainter(self._renderer, self._people)
        self.fighters = FighterPainter(self._renderer, self._people)
        self.arena = ArenaPainter(self._renderer)
        self.defence = lru_cache(maxsize=8)(DefencePainter(self._renderer, self.fighters).paint)
        self.paint_city = lru_cache(maxsize=4)(self._paint_city)
        self.portrait = lru_cache(maxsize=64)(self._portrait)
        self.distinct_faces = lru_cache(maxsize=8)(self._people.distinct_faces)
        self.figure = lru_cache(maxsize=64)(self._figure)
        self.title = lru_cache(maxsize=4)(self._title)
        self._title_drawing = lru_cache(maxsize=1)(self._draw_title)
        self._scenes = ScenePainter(self._renderer, self._people)
        self._whole_scene = lru_cache(maxsize=16)(self._paint_whole_scene)
        self._composed_scene = lru_cache(maxsize=16)(self._compose_scene)
        self.die = lru_cache(maxsize=64)(self._die)
        self.icon = lru_cache(maxsize=64)(self._icon)
        self.inline_icon = lru_cache(maxsize=256)(self._inline_icon)

    def scene(
        self,
        picture: str | Composition,
        season: str = "summer",
        cast: Mapping[str, Figure] | None = None,
        time: str = "evening",
        weather: str = "clear",
    ) -> Pixels:
        """Paints a scene's picture. `time` and `weather` are for one that does not name its own."""
        if isinstance(picture, str):
            return self._whole_scene(picture, season)
        time, weather, roles = picture.time or time, picture.weather or weather, tuple((cast or {}).items())
        return self._composed_scene(
            SceneContents(picture.place, time, weather, season, tuple(picture.props), roles)
        )

    def report(self, name: str) -> Composition:
        """Returns the picture of a kind of dawn, defeat or barter, for `scene`."""
        return self._renderer.art.report[name]

    def emblem(self) -> Pixels:
        """Paints the icon of the window and of the program."""
        return to_pixels(self._renderer.sprite("emblem"))

    def _paint_city(self, city: CityPicture, window: Window | None = None) -> Pixels:
        """Paints the lots in the window, or else all of them."""
        window = window or Window(0, 0, city.width, city.height)
        pixels = self._city.paint(city, window)
        self._overlays.paint(pixels, city, window)
        pixels.flags.writeable = False
        return pixels

    def _portrait(self, face_seed: int, gender: str, shirt: Rgb, state: Health = "well") -> Pixels:
        return on_background(self._people.portrait(face_seed, gender, shirt, state), 30, 30, BLACK)

    def _figure(self, kind: str, background: Rgb = BLACK) -> Pixels:
        return on_background(self._people.enemy(kind), 20, 20, background)

    def _draw_title(self, season: str) -> Pixels:
        pixels = to_pixels(
            self._renderer.draw("title", self._renderer.overrides(self._renderer.season(season)), "title")
        )
        # A tall window repeats the top row, in which a star would become a streak.
        sky = np.broadcast_to(np.median(pixels[0], axis=0).astype(np.uint8), pixels[:1].shape)
        return np.concatenate([sky, pixels[1:]])

    def _title(self, width: int, height: int, season: str = "summer") -> Pixels:
        """Paints the title picture. The middle of its lowest third is plain and dark, for a menu."""
        scale = max(1, min(width // _TITLE_CORE[0], height // _TITLE_CORE[1]))
        across, down = -(-width // scale), -(-height // scale)
        whole = padded_to(self._title_drawing(season), across, down)
        left = (whole.shape[1] - across) // 2
        pixels = enlarged(whole[-down:, left : left + across], scale)[:height, :width]
        pixels.flags.writeable = False
        return pixels

    def _compose_scene(self, scene: SceneContents) -> Pixels:
        return to_pixels(self._scenes.paint(scene))

    def _paint_whole_scene(self, name: str, season: str) -> Pixels:
        drawing = self._renderer.find("scene", name, "street")
        overrides = self._renderer.overrides(self._renderer.season(season))
        return on_background(
            self._renderer.draw(drawing, overrides, drawing), SCENE_WIDTH, SCENE_HEIGHT, BLACK
        )

    def _die(self, face: int, state: DieState = "plain", background: Rgb = BLACK) -> Pixels:
        if not 1 <= face <= 6:
            raise ValueError(f"a die has no face {face}")
        overrides = self._renderer.overrides(self._renderer.art.die[state])
        layer = self._renderer.draw("die", overrides, 0)
        blit(layer, self._renderer.draw(f"die_{face}", overrides, 0))
        return on_background(layer, 40, 40, background)

    def _icon(self, name: str, background: Rgb = BLACK) -> Pixels:
        return on_background(self._icon_layer(name), ICON_SIZE, ICON_SIZE, background)

    def _inline_icon(self, name: str) -> Icon:
        return Icon(to_fixed_point(centred_on(self._icon_layer(name), blank(ICON_SIZE, ICON_SIZE))))

    def _icon_layer(self, name: str) -> Layer:
        return self._renderer.sprite(self._renderer.find("icon", name, "unknown"))
