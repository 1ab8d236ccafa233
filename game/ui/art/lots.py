"""The lot painter draws one lot, before light falls on it."""

from functools import lru_cache
from math import ceil
from random import Random

from msgspec import Struct

from game.ui.art.drawing import Renderer
from game.ui.art.layers import Layer, blank, blit, blit_standing, copied, edge, outlined
from game.ui.art.picture import LOT_HEIGHT, LOT_WIDTH, LotPicture
from game.ui.art.required import BARRICADE_STAGES, FITTINGS


class Site(Struct, frozen=True):
    """A site says where a lot is, and in which city."""

    seed: int
    season: str
    column: int
    row: int

    def seed_for(self, purpose: str) -> str:
        return f"{self.seed} {self.column} {self.row} {purpose}"


class Scenery(Struct, frozen=True):
    """This holds all that shows of a lot except the people on it."""

    kind: str
    size: str
    district: str
    held: bool
    fittings: tuple[str, ...]
    vehicle: str | None


@lru_cache(maxsize=1024)
def scenery_of(lot: LotPicture) -> Scenery:
    held, stage = lot.fog == "held", min(ceil(lot.barricade * BARRICADE_STAGES), BARRICADE_STAGES)
    fittings = (
        *(["lost"] if lot.lost else []),
        *(["held"] if held else []),
        *([f"barricade_{stage}"] if stage > 0 else []),
        *(fitting for fitting in FITTINGS if getattr(lot, fitting)),
    )
    return Scenery(lot.kind, lot.size, lot.district, held, fittings, lot.vehicle)


class LotPainter:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.ground = lru_cache(maxsize=128)(self._ground)
        self._building = lru_cache(maxsize=128)(self._build)

    def structures(self, site: Site, lot: Scenery) -> Layer:
        """Draws the building, with all that has been added to it."""
        name = self._renderer.find("building", lot.kind, lot.size, "medium")
        layer = copied(self._building(site, name, lot.held))
        for fitting in lot.fittings:
            blit(layer, self._renderer.sprite(f"lot_{fitting}", site.season, (site.column + site.row) % 2))
        if lot.vehicle:
            name = self._renderer.find("vehicle", lot.vehicle, "car")
            vehicle = self._renderer.sprite(name, site.season, (site.column + site.row * 3) % 5)
            blit_standing(layer, outlined(vehicle, self._renderer.ink("ink")), 39, 33)
        return layer

    def _ground(self, site: Site, district: str) -> Layer:
        overrides = self._renderer.overrides(self._renderer.season(site.season))
        name = self._renderer.find("district", district, "suburb")
        return lot_sized(self._renderer.draw(name, overrides, site.seed_for("ground")))

    def _build(self, site: Site, name: str, lit: bool) -> Layer:
        season = self._renderer.season(site.season)
        overrides = self._renderer.overrides(season)
        if lit:
            overrides = overrides.with_style(self._renderer.art.part["lot_held"], Random(0))
        layer = lot_sized(self._renderer.draw(name, overrides, site.seed_for("building")))
        if season.cap:
            layer[edge(layer, 0, -1)] = self._renderer.ink(season.cap)
        nudge = Random(site.seed_for("nudge")).randrange(3)  # This keeps the fronts from lining up.
        return lot_sized(outlined(layer, self._renderer.ink("outline")), nudge - 1, -1)


def lot_sized(layer: Layer, x: int = 0, y: int = 0) -> Layer:
    """Cuts or pads a layer to the size of a lot."""
    result = blank(LOT_WIDTH, LOT_HEIGHT)
    blit(result, layer, x, y)
    return result
