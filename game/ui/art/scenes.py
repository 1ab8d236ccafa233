"""The scene painter puts a picture together: sky, place, props and cast, light, and weather."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from msgspec import Struct

from game.content.pictures import EVERYONE, read_prop
from game.ui.art.drawing import Overrides, Renderer
from game.ui.art.layers import COVER, SHINE, Layer, blank, blit, light_falloff, overlap
from game.ui.art.people import PeoplePainter
from game.ui.art.picture import Figure
from game.ui.art.props import PropPainter
from game.ui.art.scene_layout import SCENE_HEIGHT, SCENE_WIDTH, Piece, arranged, in_a_group

_SPOTLIGHT = 110  # A light of this radius keeps the middle of a dark picture readable.


class SceneContents(Struct, frozen=True):
    """This holds all that decides how a composed picture looks."""

    place: str
    time: str
    weather: str
    season: str
    props: tuple[str, ...]
    cast: tuple[tuple[str, Figure], ...]


class ScenePainter:
    def __init__(self, renderer: Renderer, people: PeoplePainter) -> None:
        self._renderer, self._art = renderer, renderer.art
        self._props = PropPainter(renderer, people)

    def paint(self, scene: SceneContents) -> Layer:
        art, season = self._art, self._renderer.season(scene.season)
        sky_name = season.swap.get(f"sky.{scene.time}", f"sky.{scene.time}")
        sky = art.sky.get(sky_name.removeprefix("sky."), art.sky[scene.time])
        place, weather = art.place[scene.place], art.weather[scene.weather]
        overrides, seed = Overrides(), " ".join(scene.props)
        for style in (place, weather, sky, season):
            overrides = overrides.with_style(style, Random(seed))

        def drawn(name: str) -> Layer:
            layer = blank(SCENE_WIDTH, SCENE_HEIGHT)
            blit(layer, self._renderer.draw(name, overrides, seed))
            return layer

        picture, front, falling = map(drawn, (sky_name, f"place.{scene.place}", f"weather.{scene.weather}"))
        picture[..., :3] = weather.grade.applied(picture[..., :3])
        if place.indoors:
            blit(picture, falling)
        else:
            self._props.capped(front, scene.season)
        pieces = arranged(list(self._pieces(scene)))
        for piece in pieces:
            blit(front, piece.layer, piece.x, piece.y)
        self._light(front, sky.indoors if place.indoors else sky.outdoors, pieces)
        blit(picture, front)
        if not place.indoors:
            blit(picture, falling)
        return picture

    def _pieces(self, scene: SceneContents) -> Iterator[Piece]:
        """Draws each prop. Those of the cast whom no prop names stand at the left."""
        cast, props = dict(scene.cast), [read_prop(text) for text in scene.props]
        named = {prop.name for prop in props if prop.is_role}
        if EVERYONE not in named:
            props.insert(0, read_prop(f"{{{EVERYONE}}}"))
        others = [figure for role, figure in scene.cast if role not in named]
        for prop in props:
            if prop.is_role:
                figures = others if prop.name == EVERYONE else [cast[prop.name]] if prop.name in cast else []
                layers = [self._props.person(prop, figure, scene.season) for figure in figures]
            else:
                seeds = (f"{scene.place} {prop} {copy}" for copy in range(prop.copies))
                layers = [self._props.thing(prop, scene.season, seed) for seed in seeds]
            if layers:
                yield Piece(prop, in_a_group(layers, people=prop.is_role))

    def _light(self, layer: Layer, daylight: Sequence[float], pieces: Sequence[Piece]) -> None:
        """Dims a layer to the daylight, except where it shines or a lamp lights it."""
        spot, lamps = np.zeros((2, SCENE_HEIGHT, SCENE_WIDTH, 1), np.float32)
        _add_pool(spot, SCENE_WIDTH // 2, SCENE_HEIGHT * 3 // 4, _SPOTLIGHT)
        for piece in pieces:
            drawing = None if piece.prop.is_role else self._art.prop.get(piece.prop.name)
            if drawing and drawing.light:
                _add_pool(lamps, piece.x + piece.width // 2, piece.y + piece.height // 2, drawing.light)
        ambient, warm = np.array(daylight, np.float32), self._renderer.ink("lamplight")[:3]
        gain, lamps = ambient + (1.05 - ambient) * spot * 0.8, np.minimum(lamps * 1.4, 1)
        gain += (warm * 1.25 - gain) * lamps * (1.2 - ambient.mean())
        lit = layer[..., :3] * gain + lamps * warm * 0.12 * layer[..., COVER:]
        layer[..., :3] = lit + (layer[..., :3] - lit) * layer[..., SHINE, None]


def _add_pool(light: Layer, x: int, y: int, radius: int) -> None:
    pool = light_falloff(radius)
    there, here = overlap(light.shape, pool.shape, x - radius, y - radius)
    light[there] += pool[here][..., None]
