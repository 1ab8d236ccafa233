"""While hints are on, the close map is its own key: each kind of picture in view is named once."""

from collections.abc import Iterator
from typing import TypeAlias

from game.content.text import N_, Catalogue
from game.ui.art import CityPicture, LotPicture
from game.ui.art.city import blocks_by_lot
from game.ui.art.picture import Box
from game.ui.widgets.viewport import Viewport

Signs: TypeAlias = list[tuple[str, Box]]
"""Each is a picture's name, and its place in the city."""

_FITTINGS = {
    "life": (N_("Survivor"), Box(3, 2, 9, 8)),
    "medicine": (N_("Medicine"), Box(13, 2, 9, 8)),
    "entry": (N_("Dead enter"), Box(39, 2, 11, 8)),
    "hiding_place": (N_("Stash"), Box(33, 10, 9, 9)),
    "loot": (N_("Loot"), Box(30, 20, 11, 7)),
    "padlock": (N_("Locked"), Box(24, 18, 7, 7)),
    "gun": (N_("Gun"), Box(29, 11, 12, 7)),
    "floodlight": (N_("Floodlight"), Box(36, 10, 7, 4)),
    "trap": (N_("Traps"), Box(24, 28, 13, 5)),
    "campfire": (N_("Campfire"), Box(33, 21, 8, 8)),
    "lost": (N_("Overrun"), Box(1, 7, 8, 8)),
}
"""Each field of a `LotPicture` has its name, and the pixels of the lot that its art takes."""
_VEHICLES = {"stalled": N_("Car"), "car": N_("Working car"), "snowcat": N_("Snowcat")}
_BLOCKS = {"block": N_("Roadblock"), "detour": N_("Detour")}
_STREETS = {"east": Box(38, 13, 12, 16), "south": Box(28, 27, 21, 11)}
_FLAG, _CAR = Box(1, 1, 10, 8), Box(30, 25, 18, 9)
_ROUTE_ENDS = {-1: Box(0, 25, 27, 4), 0: Box(20, 25, 7, 4), 1: Box(20, 25, 30, 4)}
"""These are the last steps of a route that comes from the west, from neither side, or from the east."""
_BRIDGE = LotPicture("")
"""A cell with no lot can have no sign but a roadblock."""


def pictures_in_view(picture: CityPicture, viewport: Viewport) -> Signs:
    """Returns the signs in view. The least crowded lots come first."""
    if not viewport.close:
        return []
    blocks, found = blocks_by_lot(picture), []
    lots = {index: picture.lots[index] or _BRIDGE for index in viewport.lots}
    attacked = {arrow.target for arrow in picture.arrows}
    for index in sorted(lots, key=lambda it: len(lots[it].enemies) + len(lots[it].squads) + (it in attacked)):
        lot = lots[index]
        signs = [sign for field, sign in _FITTINGS.items() if getattr(lot, field)]
        signs += [(_VEHICLES[lot.vehicle], _CAR)] if lot.vehicle else []
        signs += [(N_("Yours"), _FLAG)] if lot.fog == "held" else []
        signs += [(_BLOCKS[kind], _STREETS[side]) for kind, side in blocks.get(index, ())]
        found += [(name, box.moved(*picture.corner(index))) for name, box in signs]
    return [*found, *_route(picture)]


def _route(picture: CityPicture) -> Iterator[tuple[str, Box]]:
    """Yields the routes. An arrow at a held building is explained by the warning on that building."""
    if len(picture.path) > 1:
        (before, _), (x, y) = map(picture.corner, picture.path[-2:])
        yield N_("Path"), _ROUTE_ENDS[(before > x) - (before < x)].moved(x, y)
    for arrow in picture.arrows:
        if (lot := picture.lots[arrow.target]) and lot.fog != "held" and not lot.squads:
            yield N_("Horde's route"), picture.box_of(arrow)


def draw_captions(tr: Catalogue, signs: Signs, viewport: Viewport) -> None:
    kinds: dict[str, list[Box]] = {}
    for name, box in signs:
        kinds.setdefault(name, []).append(box)
    # A kind with few pictures has few places to choose from.
    for name in sorted(kinds, key=lambda it: len(kinds[it])):
        viewport.caption(kinds[name], tr(name))
