"""The scene painter puts a picture together: sky, place, props and cast, light, and weather."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

import numpy as np
from msgspec import Struct

from game.content.pictures import EVERYONE, Prop, read_prop
from game.ui.art.drawing import Overrides, Renderer
from game.ui.art.layers import COVER, SHINE, Layer, blank, blit, light_falloff, overlap
from game.ui.art.people import PeoplePainter
from game.ui.art.picture import Figure
from game.ui.art.props import PropPainter

SCENE_WIDTH, SCENE_HEIGHT = 200, 80
_NEAR_FEET, _FAR_FEET = 76, 64
_ROW_WIDTH, _NEAR_GAP, _FAR_GAP = 190, 9, 18
_LOOSE_GROUP, _CROWD_SPAN, _CROWD_DEPTH = 5, 104, 7
"""More people than a loose group stand in two ranks, within this span."""
_SPOTLIGHT = 110  # Its radius. It keeps the middle of a dark picture readable.


class Stage(Struct, frozen=True):
    """This holds all that decides how a composed picture looks."""

    place: str
    time: str
    weather: str
    season: str
    props: tuple[str, ...]
    cast: tuple[tuple[str, Figure], ...]


class _Piece(Struct):
    prop: Prop
    layer: Layer
    x: int = 0
    y: int = 0

    @property
    def width(self) -> int:
        return int(self.layer.shape[1])

    @property
    def height(self) -> int:
        return int(self.layer.shape[0])


class ScenePainter:
    def __init__(self, renderer: Renderer, people: PeoplePainter) -> None:
        self._renderer, self._art = renderer, renderer.art
        self._props = PropPainter(renderer, people)

    def paint(self, stage: Stage) -> Layer:
        art, season = self._art, self._renderer.season(stage.season)
        sky_name = season.swap.get(f"sky.{stage.time}", f"sky.{stage.time}")
        sky = art.sky.get(sky_name.removeprefix("sky."), art.sky[stage.time])
        place, weather = art.place[stage.place], art.weather[stage.weather]
        overrides, seed = Overrides(), " ".join(stage.props)
        for style in (place, weather, sky, season):
            overrides = overrides.with_style(style, Random(seed))

        def drawn(name: str) -> Layer:
            layer = blank(SCENE_WIDTH, SCENE_HEIGHT)
            blit(layer, self._renderer.draw(name, overrides, seed))
            return layer

        picture, front, falling = map(drawn, (sky_name, f"place.{stage.place}", f"weather.{stage.weather}"))
        picture[..., :3] = weather.grade.applied(picture[..., :3])
        if place.indoors:
            blit(picture, falling)
        else:
            self._props.capped(front, stage.season)
        pieces = _arranged(list(self._pieces(stage)))
        for piece in pieces:
            blit(front, piece.layer, piece.x, piece.y)
        self._light(front, sky.indoors if place.indoors else sky.outdoors, pieces)
        blit(picture, front)
        if not place.indoors:
            blit(picture, falling)
        return picture

    def _pieces(self, stage: Stage) -> Iterator[_Piece]:
        """Draws each prop. Those of the cast whom no prop names stand at the left."""
        cast, props = dict(stage.cast), [read_prop(text) for text in stage.props]
        named = {prop.name for prop in props if prop.is_role}
        if EVERYONE not in named:
            props.insert(0, read_prop(f"{{{EVERYONE}}}"))
        others = [figure for role, figure in stage.cast if role not in named]
        for prop in props:
            if prop.is_role:
                figures = others if prop.name == EVERYONE else [cast[prop.name]] if prop.name in cast else []
                layers = [self._props.person(prop, figure, stage.season) for figure in figures]
            else:
                seeds = (f"{stage.place} {prop} {copy}" for copy in range(prop.copies))
                layers = [self._props.thing(prop, stage.season, seed) for seed in seeds]
            if layers:
                yield _Piece(prop, _in_a_group(layers, people=prop.is_role))

    def _light(self, layer: Layer, daylight: Sequence[float], pieces: Sequence[_Piece]) -> None:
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


def _in_a_group(layers: Sequence[Layer], *, people: bool) -> Layer:
    """Stands several side by side. Every other one is a step behind."""
    if len(layers) == 1:
        return layers[0]
    height, width = (max(layer.shape[axis] for layer in layers) for axis in (0, 1))
    step, depth = width if len(layers) <= _LOOSE_GROUP else width * 3 // 4, 2
    if people and len(layers) > _LOOSE_GROUP:
        step, depth = min(step, _CROWD_SPAN // (len(layers) - 1)), _CROWD_DEPTH
    group = blank(step * (len(layers) - 1) + width, height + depth)
    for index in sorted(range(len(layers)), key=lambda index: -(index % 2)):
        blit(group, layers[index], index * step, height + depth - len(layers[index]) - index % 2 * depth)
    return group


def _arranged(pieces: list[_Piece]) -> list[_Piece]:
    """Gives each piece its place, and returns them from back to front."""
    stacks: list[list[_Piece]] = []
    for piece in pieces:
        if stacks and {"on", "with", "held"} & set(piece.prop.words):
            stacks[-1].append(piece)
        else:
            stacks.append([piece])
    far = [stack for stack in stacks if "far" in stack[0].prop.words]
    near = [stack for stack in stacks if "far" not in stack[0].prop.words]
    for row, feet, gap in ((far, _FAR_FEET, _FAR_GAP), (near, _NEAR_FEET, _NEAR_GAP)):
        _line_up([stack[0] for stack in row], feet, gap)
        for stack in row:
            for base, piece in pairwise(stack):
                _attach(piece, base)
    return [piece for stack in (*far, *near) for piece in stack]


def _line_up(row: Sequence[_Piece], feet: int, widest_gap: int) -> None:
    """Centres a row. Its pieces overlap if they must, and one with an `at` takes no room in it."""
    widths = [piece.width for piece in row if piece.prop.at is None]
    gap = min(widest_gap, (_ROW_WIDTH - sum(widths)) // max(len(widths) - 1, 1))
    x = (SCENE_WIDTH - sum(widths) - gap * (len(widths) - 1)) // 2
    for piece in row:
        piece.y = feet - piece.height - piece.prop.up
        if piece.prop.at is None:
            piece.x, x = x, x + piece.width + gap
        else:
            piece.x = piece.prop.at - piece.width // 2


def _attach(piece: _Piece, base: _Piece) -> None:
    """Puts a piece on top of another, in its hands, or in front of it. An `at` then shifts it sideways."""
    words, middle, feet = piece.prop.words, base.x + base.width // 2, base.y + base.height
    if "on" in words:
        feet = base.y + 2
    elif "held" in words:
        faces_right = base.prop.is_role != ("flip" in base.prop.words)
        middle += (base.width + piece.width // 2) // 2 * (1 if faces_right else -1)
        feet = min(feet, base.y + (base.height + piece.height) // 2)
    piece.x = middle + (piece.prop.at or 0) - piece.width // 2
    piece.y = feet - piece.height - piece.prop.up
