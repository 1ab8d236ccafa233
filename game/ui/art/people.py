"""The people painter draws the faces and figures of survivors and enemies."""

from collections import Counter
from functools import lru_cache
from random import Random

import numpy as np

from game.ui.art.drawing import Overrides, Renderer
from game.ui.art.layers import Layer, blank, blit, blit_standing, outlined
from game.ui.art.picture import CELL_WIDTH, LOT_HEIGHT, LOT_WIDTH, Figure, Health, Rgb, SquadPicture

_SQUAD_FEET, _SQUAD_SPAN = 28, 24
_FACES_TRIED = 8


class PeoplePainter:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.survivor = lru_cache(maxsize=64)(self._survivor)
        self._features = lru_cache(maxsize=512)(self._read_features)
        self.enemy = lru_cache(maxsize=256)(self._enemy)

    def portrait(self, face_seed: int, gender: str, shirt: Rgb, state: Health) -> Layer:
        health = self._renderer.art.health[state]
        overrides = self._renderer.overrides(health).with_style(
            self._renderer.art.part["looks"], Random(face_seed)
        )
        layer = self._renderer.draw(
            self._gendered("face", gender), overrides.with_colour("shirt", shirt), f"face {face_seed}"
        )
        layer[..., :3] = health.grade.applied(layer[..., :3])
        framed = self._renderer.draw("face_backdrop", overrides.with_colour("shirt", shirt), face_seed)
        blit(framed, outlined(layer, self._renderer.ink("ink")), -1, -1)
        blit(framed, self._renderer.draw("face_marks", overrides, face_seed))
        return framed

    def distinct_faces(self, people: tuple[tuple[int, str], ...]) -> list[int]:
        """Returns a face for each seed and gender. One too like an earlier face is changed for another."""
        seeds: list[int] = []
        taken = Counter[str]()
        for first, gender in people:
            tries = range(first, first + _FACES_TRIED)
            seeds.append(min(tries, key=lambda seed: sum(taken[it] for it in self._features(seed, gender))))
            taken.update(self._features(seeds[-1], gender))
        return seeds

    def _read_features(self, face_seed: int, gender: str) -> set[str]:
        """Returns what tells a face apart at a glance: its hair, hat, beard and glasses."""
        hair = self._looks(face_seed).colours.get("hair")
        return {f"{gender} {hair}", *self._likeness_parts(face_seed, gender)}

    def _likeness_parts(self, face_seed: int, gender: str) -> list[str]:
        """Returns the parts of a face that show in a pose too."""
        parts: list[str] = []
        self._renderer.draw(self._gendered("face", gender), Overrides(drawn=parts), f"face {face_seed}")
        return [part for part in parts if part in self._renderer.art.likeness]

    def _looks(self, face_seed: int) -> Overrides:
        return Overrides().with_style(self._renderer.art.part["looks"], Random(face_seed))

    def likeness(self, overrides: Overrides, figure: Figure) -> Overrides:
        """Adds what makes a figure in a scene look like its portrait: colours, hair, a beard, glasses."""
        art, parts = self._renderer.art, self._likeness_parts(figure.face_seed, figure.gender)
        for style in (art.part["looks"], *(art.likeness[part] for part in parts)):
            overrides = overrides.with_style(style, Random(figure.face_seed))
        return overrides.with_colour("shirt", figure.shirt)

    def squads(self, squads: tuple[SquadPicture, ...]) -> Layer:
        """Draws the squads of one lot. The active one comes first, in a halo and under a pointer."""
        ordered = sorted(squads, key=lambda squad: not squad.active)
        members = [(figure, squad.active) for squad in ordered for figure in squad.figures]
        step = min(7, _SQUAD_SPAN / max(len(members) - 1, 1))
        idle, active = blank(LOT_WIDTH, LOT_HEIGHT), blank(LOT_WIDTH, LOT_HEIGHT)
        lit = []
        for place, (figure, is_active) in reversed(list(enumerate(members))):
            sprite = self.survivor(figure)
            x = CELL_WIDTH + 2 + round(place * step)
            blit(active if is_active else idle, sprite, x, _SQUAD_FEET - sprite.shape[0])
            if is_active:
                lit.append(x + sprite.shape[1] // 2)
        if lit:
            ink = self._renderer.ink("ink")
            blit(idle, outlined(outlined(active, self._renderer.ink("halo")), ink), -2, -2)
            blit_standing(idle, outlined(self._renderer.sprite("pointer"), ink), (lit[0] + lit[-1]) // 2, 10)
        return idle

    def _survivor(self, figure: Figure) -> Layer:
        if figure.animal:  # It faces the other way from an enemy of its kind.
            return self.enemy(figure.animal)[:: -1 if figure.lying else 1, ::-1]
        overrides = self._looks(figure.face_seed).with_colour("shirt", figure.shirt)
        layer = self._renderer.draw(self._gendered("figure", figure.gender), overrides, figure.face_seed)
        return outlined(np.rot90(layer) if figure.lying else layer, self._renderer.ink("ink"))

    def _enemy(self, kind: str, variant: int = 0) -> Layer:
        name = self._renderer.find("enemy", kind, "walker")
        return outlined(self._renderer.sprite(name, variant=variant), self._renderer.ink("ink"))

    def _gendered(self, part: str, gender: str) -> str:
        name = f"{part}_{gender}"
        return name if name in self._renderer.art.part else f"{part}_male"
