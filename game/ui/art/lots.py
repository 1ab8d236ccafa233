"""What is on one lot or one reach of the river, before light falls on it."""

from functools import lru_cache
from math import ceil
from random import Random

import numpy as np
from msgspec import Struct

from game.ui.art.book import BARRICADE_STAGES, FITTINGS
from game.ui.art.easel import Easel
from game.ui.art.layers import Layer, blank, copied, edge, lay, outlined, stand, stencil
from game.ui.art.picture import LOT_HEIGHT, LOT_WIDTH, LotPicture


class Site(Struct, frozen=True):
    """Where a lot is, and in which city."""

    seed: int
    season: str
    column: int
    row: int

    def chance(self, purpose: str) -> str:
        return f"{self.seed} {self.column} {self.row} {purpose}"


class Premises(Struct, frozen=True):
    """All that shows of a lot but the people on it."""

    kind: str
    size: str
    district: str
    held: bool
    fittings: tuple[str, ...]
    vehicle: str | None


@lru_cache(maxsize=1024)
def premises_of(lot: LotPicture) -> Premises:
    held, stage = lot.fog == "held", min(ceil(lot.barricade * BARRICADE_STAGES), BARRICADE_STAGES)
    fittings = (
        *(["lost"] if lot.lost else []),
        *(["held"] if held else []),
        *([f"barricade_{stage}"] if stage > 0 else []),
        *(fitting for fitting in FITTINGS if getattr(lot, fitting)),
    )
    return Premises(lot.kind, lot.size, lot.district, held, fittings, lot.vehicle)


class Lots:
    def __init__(self, easel: Easel) -> None:
        self._easel = easel
        self.ground = lru_cache(maxsize=128)(self._ground)
        self.river = lru_cache(maxsize=32)(self._river)
        self._building = lru_cache(maxsize=128)(self._build)

    def structures(self, site: Site, lot: Premises) -> Layer:
        """The building, with all that has been added to it."""
        book = self._easel.book
        name = book.find("building", lot.kind, lot.size, "medium")
        layer = copied(self._building(site, name, lot.held))
        for fitting in lot.fittings:
            lay(layer, self._easel.sprite(f"lot_{fitting}", site.season, (site.column + site.row) % 2))
        if lot.vehicle:
            name = book.find("vehicle", lot.vehicle, "car")
            vehicle = self._easel.sprite(name, site.season, (site.column + site.row * 3) % 5)
            stand(layer, outlined(vehicle, self._easel.ink("ink")), 39, 33)
        return layer

    def _ground(self, site: Site, district: str) -> Layer:
        look = self._easel.look(self._easel.season(site.season))
        name = self._easel.book.find("district", district, "suburb")
        return _lot(self._easel.draw(name, look, site.chance("ground")))

    def _build(self, site: Site, name: str, lit: bool) -> Layer:
        season = self._easel.season(site.season)
        look = self._easel.look(season)
        if lit:
            look = look.within(self._easel.book.part["lot_held"], Random(0))
        layer = _lot(self._easel.draw(name, look, site.chance("building")))
        if season.cap:
            layer[edge(layer, 0, -1)] = self._easel.ink(season.cap)
        nudge = Random(site.chance("nudge")).randrange(3)  # So that no two fronts line up for long.
        return _lot(outlined(layer, self._easel.ink("outline")), nudge - 1, -1)

    def _river(self, site: Site, bridged: bool) -> Layer:
        """The banks are waves of the city's own rows, so that each reach meets the next."""
        easel = self._easel
        look = easel.look(easel.season(site.season))
        rows = np.arange(LOT_HEIGHT)[:, None] + site.row * LOT_HEIGHT + site.seed % 1000
        bend = np.sin(rows / 27) * 3.5
        west = 6 + bend + np.sin(rows / 7.3) * 1.3 + np.sin(rows / 2.9) * 0.6
        east = 43 + bend + np.sin(rows / 9.1) * 1.5 + np.sin(rows / 3.3) * 0.6
        inland = np.minimum(np.arange(LOT_WIDTH) - west, east - np.arange(LOT_WIDTH))
        layer = _lot(easel.draw("river_bank", look, site.chance("bank")))
        for depth, colour in ((-2, "shore"), (0, "water++"), (1, "water+")):
            lay(layer, stencil(inland > depth, easel.ink(colour, look)))
        lay(layer, _lot(easel.draw("river_water", look, site.chance("water"))) * (inland > 3.5)[..., None])
        lay(layer, easel.draw("bridge" if bridged else "river_flotsam", look, site.chance("over")))
        return layer


def _lot(layer: Layer, x: int = 0, y: int = 0) -> Layer:
    """Cut or padded to the size of a lot."""
    result = blank(LOT_WIDTH, LOT_HEIGHT)
    lay(result, layer, x, y)
    return result
