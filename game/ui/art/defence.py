"""The defence painter shows a building under attack: its wall, its defenders, the packs and the next wave."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from random import Random

import numpy as np

from game.ui.art.defence_picture import DefencePicture, horizon_of, spread
from game.ui.art.drawing import Overrides, Renderer
from game.ui.art.fighters import FighterPainter
from game.ui.art.layers import (
    Layer,
    Pixels,
    blank,
    blit,
    blit_standing,
    copied,
    enlarged,
    outlined,
    shade,
    silhouette,
    to_pixels,
    trimmed,
)

FIGURE_HEIGHT = 34
_WALL_DESIGNS, _SECTIONS = 3, 12
_ROOFTOPS = 60  # The street's drawing has this many rows above its pavement.
_NIGHT = np.array([0.3, 0.34, 0.54], np.float32)
_MOST_FALLEN = 30


class DefencePainter:
    def __init__(self, renderer: Renderer, fighters: FighterPainter) -> None:
        self._renderer, self._fighters = renderer, fighters
        self._backdrop = lru_cache(maxsize=8)(self._paint_backdrop)

    def paint(self, picture: DefencePicture) -> Pixels:
        lit = picture.broken < 1
        layer = copied(self._backdrop(picture.width, picture.height, picture.building, picture.size, lit))
        for sprite, x, y in self._fallen(picture):
            blit_standing(layer, sprite, x, y)
        standing = [*self._wall(picture), *self._people(picture), *self._next_wave(picture)]
        for sprite, x, y in sorted(standing, key=lambda it: it[2]):
            blit_standing(layer, sprite, x, y)
        pointer = outlined(enlarged(self._renderer.sprite("pointer"), 2), self._renderer.ink("ink"))
        for each, (x, y) in zip(picture.defenders, picture.defender_spots(), strict=True):
            if each.picked:
                blit_standing(layer, pointer, x, y - FIGURE_HEIGHT - 1)
        return to_pixels(layer)

    def _paint_backdrop(self, width: int, height: int, building: str, size: str, lit: bool) -> Layer:
        renderer, horizon = self._renderer, horizon_of(height)
        sky, street = blank(width, height) + renderer.ink("night_1"), blank(width, height)
        street[horizon:] = renderer.ink("asphalt-")
        for x in range(0, width, renderer.sprite("defence_street").shape[1]):
            above = renderer.sprite("defence_sky", variant=x)
            blit(sky, above, x, horizon - len(above))
            blit(street, renderer.sprite("defence_street", variant=x), x, horizon - _ROOFTOPS)
        blit(sky, renderer.sprite("defence_moon"), width * 7 // 8, 3)
        street[: horizon - 4, :, :3] *= 0.6
        overrides = renderer.overrides(renderer.art.part["lot_held"]) if lit else Overrides()
        house = trimmed(renderer.draw(renderer.find("building", building, size, "medium"), overrides, 0))
        scale = max(1, min(3, width // 4 // house.shape[1], (horizon + 34) // len(house)))
        house = outlined(enlarged(house, scale), renderer.ink("ink"))
        blit_standing(street, house, width // 7, max(horizon + 16, len(house)))
        across, down = np.arange(width), np.arange(height)[:, None]
        lamp = np.clip(1.15 - np.hypot(across / width - 0.25, (down / height - 0.8) / 2.5) * 2.1, 0, 1)
        lamp = (np.floor(lamp * 14) / 14 * (1 if lit else 0.3))[..., None]
        shade(street, _NIGHT + (renderer.ink("lamplight")[:3] * 0.6 + 0.45 - _NIGHT) * lamp)
        blit(sky, street)
        return sky

    def _wall(self, picture: DefencePicture) -> Iterator[tuple[Layer, int, int]]:
        """Yields the sections. They crack and then fall in a fixed order, so that a hole stays a hole."""
        design = max(1, min(_WALL_DESIGNS, ceil(picture.strength * _WALL_DESIGNS)))
        middle_first = sorted(range(_SECTIONS), key=lambda at: abs(at - _SECTIONS * 0.6))
        for order, section in enumerate(middle_first):
            harm = picture.broken * (_SECTIONS + 2) - order
            state = "broken" if harm >= 3 else "cracked" if harm > 0 else design
            sprite = self._renderer.sprite(f"wall_section_{state}", variant=section)
            y = picture.depth(section / (_SECTIONS - 2) - 0.08)
            yield outlined(sprite, self._renderer.ink("outline")), picture.wall_at(y), y

    def _people(self, picture: DefencePicture) -> Iterator[tuple[Layer, int, int]]:
        for each, (x, y) in zip(picture.defenders, picture.defender_spots(), strict=True):
            sprite = self._fighters.survivor(each.figure, each.holds, each.stance)
            yield outlined(sprite, self._renderer.ink("halo")) if each.picked else sprite, x, y
        for pack, kinds in enumerate(picture.packs):
            for index, (kind, (x, y)) in enumerate(zip(kinds, picture.pack_spots(pack), strict=True)):
                yield self._fighters.enemy(kind, index + pack), x, y

    def _next_wave(self, picture: DefencePicture) -> Iterator[tuple[Layer, int, int]]:
        """Yields the next wave as shapes in the dark, of which only the eyes shine."""
        rng, room = Random(0), picture.width // 6
        front = picture.width - round(room * picture.approach)
        for index, kind in enumerate(picture.coming):
            x = front + spread(index, len(picture.coming), 9, room - 8)
            y = picture.depth((index * 0.38 + rng.random() * 0.1) % 1)
            yield silhouette(self._fighters.enemy(kind, index), self._renderer.ink("black"), 0.75), x, y

    def _fallen(self, picture: DefencePicture) -> Iterator[tuple[Layer, int, int]]:
        rng = Random(1)
        for index, kind in enumerate(picture.fallen[:_MOST_FALLEN]):
            sprite, y = copied(self._fighters.enemy(kind, index, down=True)), picture.depth(rng.random())
            sprite = sprite[::2]  # Flattened and dim, the dead are not mistaken for crawlers.
            sprite[..., :3] *= 0.5
            yield sprite, picture.wall_at(y) + 26 + rng.randrange(picture.width // 3), y
