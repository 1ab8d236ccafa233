"""The fighter painter draws armed survivors and their enemies, at the size of the people in a scene."""

from functools import lru_cache
from random import Random
from typing import Literal

import numpy as np

from game.ui.art.drawing import Overrides, Renderer
from game.ui.art.layers import Layer, blank, blit, enlarged, outlined, trimmed
from game.ui.art.people import PeoplePainter
from game.ui.art.picture import Figure

Stance = Literal["ready", "strike", "kneel", "down"]
"""A weapon is upright when `ready`, and level in a `strike`, which is also how a gun is aimed."""

_WIDTH, _HEIGHT = 72, 44
_BODY = (27, 6)  # With the pose's corner here, the feet are in the middle.
_HANDS = {"ready": (16, 21), "strike": (19, 19)}
_GRIP = 3
_VARIANTS = 12


class FighterPainter:
    """Its layers are cached, so they must not be painted on. `blit_standing` puts their feet on a spot."""

    def __init__(self, renderer: Renderer, people: PeoplePainter) -> None:
        self._renderer, self._people = renderer, people
        self.survivor = lru_cache(maxsize=128)(self._survivor)
        self._enemy = lru_cache(maxsize=256)(self._draw_enemy)

    def enemy(self, kind: str, variant: int = 0, *, down: bool = False) -> Layer:
        """Draws an enemy, facing left. Each variant has its own clothes."""
        return self._enemy(self._best("foe", "enemy", kind, "walker"), variant % _VARIANTS, down)

    def animal_ally(self, kind: str, *, down: bool = False) -> Layer:
        """Draws an ally as scenes do, facing left, so that it differs from an enemy of its kind."""
        if kind in self._renderer.art.prop:
            return self._enemy(f"prop.{kind}", 0, down)
        return self.enemy(kind, down=down)

    def _survivor(
        self, figure: Figure, weapon: str | None = None, stance: Stance = "ready", season: str = "summer"
    ) -> Layer:
        """Draws a survivor, facing right, with the likeness of their portrait."""
        renderer, likeness = self._renderer, self._people.likeness(Overrides(), figure)
        likeness = likeness.with_style(renderer.season(season), Random(0))
        pose = {"kneel": "pose.kneel", "down": "pose.stand"}.get(stance, f"stance_{stance}")
        layer = blank(_WIDTH, _HEIGHT)
        blit(layer, renderer.draw(pose, likeness, figure.face_seed), *_BODY)
        if hand := _HANDS.get(stance):
            x, y = _BODY[0] + hand[0], _BODY[1] + hand[1]
            if weapon:
                self._arm(layer, weapon, x, y, upright=stance == "ready")
            blit(layer, renderer.draw("fist", likeness, 0), x - 1, y - 1)
        return outlined(np.rot90(trimmed(layer)) if stance == "down" else layer, renderer.ink("outline"))

    def _arm(self, layer: Layer, weapon: str, x: int, y: int, *, upright: bool) -> None:
        name = self._best("weapon", "icon", weapon, "plank")
        held = self._renderer.sprite(name)
        height, width = held.shape[:2]
        if upright and name.startswith("icon."):  # An icon stands upright as it is drawn.
            blit(layer, held, x - _GRIP, y - height + _GRIP)
        elif upright:
            blit(layer, np.rot90(held), x - height // 2, y - width + 1 + _GRIP)
        else:
            blit(layer, held, x - _GRIP, y - height // 2)

    def _draw_enemy(self, name: str, variant: int, down: bool) -> Layer:
        layer = self._renderer.draw(name, Overrides(), variant)
        layer = trimmed(enlarged(layer, 2) if name.startswith("enemy.") else layer)
        if down:
            layer = np.rot90(layer, -1) if len(layer) > layer.shape[1] else layer[::-1]
        return outlined(layer, self._renderer.ink("outline"))

    def _best(self, kind: str, small_kind: str, name: str, stand_in: str) -> str:
        """Returns the drawing to use. A thing's own small one comes before a large one that it inherits."""
        drawings = self._renderer.art.drawings
        if f"{kind}.{name}" not in drawings and f"{small_kind}.{name}" in drawings:
            return f"{small_kind}.{name}"
        return self._renderer.find(kind, name, stand_in)
