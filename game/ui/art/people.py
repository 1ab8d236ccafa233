"""Survivors and enemies: their faces, their figures, and where they stand on a lot."""

from functools import lru_cache
from random import Random

import numpy as np

from game.ui.art.easel import Easel, Look
from game.ui.art.layers import Layer, blank, lay, outlined, saturated, stand
from game.ui.art.picture import CELL_WIDTH, LOT_HEIGHT, LOT_WIDTH, Figure, Health, Rgb, Squad

# Feet of a growing crowd: along the street, a rank behind, then up the side street.
_CROWD = (
    *((31, 39), (39, 39), (25, 39), (45, 39), (35, 35), (43, 34), (28, 35), (46, 30), (39, 31), (35, 39)),
    *((32, 31), (43, 27), (46, 24), (36, 27), (28, 39), (42, 39), (40, 24), (25, 33), (39, 36), (46, 35)),
)
_BACK_TO_FRONT = sorted(range(len(_CROWD)), key=lambda place: (_CROWD[place][1], -place))
_STREET_LEFT = 20
_SQUAD_FEET, _SQUAD_SPAN = 28, 24


def crowd(kinds: tuple[str, ...]) -> list[tuple[str, int]]:
    """Each with its place, from back to front. The rarest take the front, to be told apart."""
    ranked = sorted(kinds, key=lambda kind: (kinds.count(kind), kind))
    return [(ranked[place], place) for place in _BACK_TO_FRONT if place < len(ranked)]


class People:
    def __init__(self, easel: Easel) -> None:
        self._easel = easel
        self.survivor = lru_cache(maxsize=64)(self._survivor)
        self.enemy = lru_cache(maxsize=256)(self._enemy)

    def portrait(self, face_seed: int, gender: str, shirt: Rgb, state: Health) -> Layer:
        health = self._easel.book.health[state]
        look = self._easel.look(health).within(self._easel.book.part["looks"], Random(face_seed))
        layer = self._easel.draw(self._gendered("face", gender), look.wearing(shirt), f"face {face_seed}")
        layer[..., :3] = saturated(layer[..., :3], health.grade.saturation) * health.grade.tint
        framed = self._easel.draw("face_backdrop", look.wearing(shirt), face_seed)
        lay(framed, outlined(layer, self._easel.ink("ink")), -1, -1)
        lay(framed, self._easel.draw("face_marks", look, face_seed))
        return framed

    def squads(self, squads: tuple[Squad, ...]) -> Layer:
        """A lot's worth. The active squad comes first, in a halo and under a pointer."""
        ordered = sorted(squads, key=lambda squad: not squad.active)
        members = [(figure, squad.active) for squad in ordered for figure in squad.figures]
        step = min(7, _SQUAD_SPAN / max(len(members) - 1, 1))
        idle, active = blank(LOT_WIDTH, LOT_HEIGHT), blank(LOT_WIDTH, LOT_HEIGHT)
        lit = []
        for place, (figure, is_active) in reversed(list(enumerate(members))):
            sprite = self.survivor(figure)
            x = CELL_WIDTH + 2 + round(place * step)
            lay(active if is_active else idle, sprite, x, _SQUAD_FEET - sprite.shape[0])
            if is_active:
                lit.append(x + sprite.shape[1] // 2)
        if lit:
            ink = self._easel.ink("ink")
            lay(idle, outlined(outlined(active, self._easel.ink("halo")), ink), -2, -2)
            stand(idle, outlined(self._easel.sprite("pointer"), ink), (lit[0] + lit[-1]) // 2, 10)
        return idle

    def in_crowd(self, kind: str, place: int) -> tuple[Layer, int, int]:
        """Its sprite, and where on a lot the corner of that is."""
        (x, y), sprite = _CROWD[place], self.enemy(kind, place % 6)
        height, width = sprite.shape[:2]
        return sprite, max(_STREET_LEFT, min(x - width // 2, LOT_WIDTH - width)), max(y + 1 - height, 10)

    def _survivor(self, figure: Figure) -> Layer:
        if figure.animal:  # It faces the other way from an enemy of its kind.
            return self.enemy(figure.animal)[:: -1 if figure.lying else 1, ::-1]
        look = Look().within(self._easel.book.part["looks"], Random(figure.face_seed)).wearing(figure.shirt)
        layer = self._easel.draw(self._gendered("figure", figure.gender), look, figure.face_seed)
        return outlined(np.rot90(layer) if figure.lying else layer, self._easel.ink("ink"))

    def _enemy(self, kind: str, variant: int = 0) -> Layer:
        name = self._easel.book.find("enemy", kind, "walker")
        return outlined(self._easel.sprite(name, variant=variant), self._easel.ink("ink"))

    def _gendered(self, part: str, gender: str) -> str:
        name = f"{part}_{gender}"
        return name if name in self._easel.book.part else f"{part}_male"
