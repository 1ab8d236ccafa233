"""The prop painter draws one thing or person of a scene's picture, as its words ask."""

from random import Random

import numpy as np

from game.content.pictures import FLAGS, Prop
from game.ui.art.drawing import Overrides, Renderer
from game.ui.art.layers import (
    Layer,
    blit,
    edge,
    enlarged,
    outlined,
    silhouette,
    stencil,
    trimmed,
)
from game.ui.art.people import PeoplePainter
from game.ui.art.picture import Figure

_STANDING = "pose.stand"
_RECOLOURED = ("paint", "shirt", "fur")


class PropPainter:
    def __init__(self, renderer: Renderer, people: PeoplePainter) -> None:
        self._renderer, self._people, self._art = renderer, people, renderer.art

    def thing(self, prop: Prop, season: str, seed: str) -> Layer:
        name = f"prop.{prop.name}" if prop.name in self._art.prop else f"icon.{prop.name}"
        rng, overrides = Random(seed), self._asked_for(prop)
        for style in (self._art.drawings[name], self._art.part["looks"], self._renderer.season(season)):
            overrides = overrides.with_style(style, rng)
        return self._finished(self._renderer.draw(name, overrides, seed), prop, season)

    def person(self, prop: Prop, figure: Figure, season: str) -> Layer:
        """Draws one of the cast, facing right, with the skin, hair and shirt of their portrait."""
        if figure.animal:
            kind = "prop" if figure.animal in self._art.prop else "enemy"
            name = self._renderer.find(kind, figure.animal, "walker")
            return self._finished(enlarged(self._renderer.sprite(name), -1), prop, season)
        overrides = self._people.likeness(self._asked_for(prop), figure)
        overrides = overrides.with_style(self._renderer.season(season), Random(0))
        return self._finished(self._renderer.draw(_STANDING, overrides, figure.face_seed), prop, season)

    def capped(self, layer: Layer, season: str) -> Layer:
        """Lays the season's snow, if it has any, on all in a layer that is thicker than a twig."""
        if cap := self._renderer.season(season).cap:
            blit(layer, stencil(edge(layer, 0, -1) & ~edge(layer, 0, 1), self._renderer.ink(cap)))
        return layer

    def _asked_for(self, prop: Prop) -> Overrides:
        colours = [word for word in prop.words if word in self._art.colour and word not in FLAGS]
        poses = [f"pose.{word}" for word in prop.words if word in self._art.pose]
        return Overrides(
            dict.fromkeys(_RECOLOURED, colours[-1]) if colours else {},
            {_STANDING: poses[-1]} if poses else {},
        )

    def _finished(self, layer: Layer, prop: Prop, season: str) -> Layer:
        words = prop.words
        layer = enlarged(trimmed(layer), (2 if "big" in words else 1) * (-1 if "flip" in words else 1))
        layer = (np.rot90(layer) if "lie" in words else layer).copy()
        if "frozen" in words:
            layer[..., :3] = self._art.health["frozen"].grade.applied(layer[..., :3])
        if "frozen" in words or "snowy" in words:
            self.capped(layer, season)
        if "dark" in words:
            return silhouette(layer, self._renderer.ink("ink"))
        drawing = None if prop.is_role else self._art.prop.get(prop.name)
        return outlined(layer, self._renderer.ink("outline")) if not drawing or drawing.outline else layer
