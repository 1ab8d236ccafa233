"""These functions place the enemies who stand on one lot of the map."""

from collections.abc import Container
from itertools import pairwise
from typing import TypeAlias

from game.ui.art.layers import Layer
from game.ui.art.picture import CELL_WIDTH, LOT_WIDTH

Feet: TypeAlias = tuple[int, int]

# A growing crowd stands along the street, a rank behind, up the side street, and at last before the door.
_CROWD = (
    *((31, 36), (39, 36), (25, 36), (45, 36), (35, 32), (43, 31), (28, 32), (46, 27), (39, 28), (35, 36)),
    *((32, 28), (43, 24), (46, 21), (36, 24), (23, 33), (19, 29), (40, 21), (24, 29), (14, 29), (46, 21)),
    *((17, 25), (9, 29), (28, 25), (12, 25), (36, 21), (8, 24), (22, 25), (20, 21), (27, 21), (32, 22)),
)
# Packs that share a lot stand apart: at the corner, along the street, and up the side street.
_PACK_CENTRES = ((44, 37), (27, 37), (42, 22))
_PACK_SHAPE = ((0, 0), (-4, -1), (4, -1), (-2, -4), (2, -4), (-6, -4), (0, -7), (4, -7), (-4, -7))
_BACK_RANK = 3
"""The last so many places of a pack are its back rank."""
_LABEL_RIGHT, _LABEL_TOP = 20, 30


def crowd(
    kinds: tuple[str, ...], pack_starts: tuple[int, ...] = (), tall: Container[str] = ()
) -> list[tuple[str, Feet]]:
    """Returns each enemy that there is room for, with its place, from back to front.

    The rarest of a pack are in front, to be told apart. Where packs stand close, the `tall` are at the back,
    since a smaller figure right in front of one would leave only an outline of it.
    """
    cuts = (0, *pack_starts[: len(_PACK_CENTRES) - 1], len(kinds))
    packs = [tuple((x + across, y + down) for across, down in _PACK_SHAPE) for x, y in _PACK_CENTRES]
    placed: list[tuple[str, Feet]] = []
    for (start, end), places in zip(pairwise(cuts), packs if pack_starts else [_CROWD], strict=False):
        ranked = sorted(kinds[start:end], key=lambda kind: (kinds.count(kind), kind))
        behind = [kind for kind in ranked if pack_starts and kind in tall][:_BACK_RANK]
        for kind in behind:
            ranked.remove(kind)
        placed += zip(behind, places[-_BACK_RANK:], strict=False)
        placed += reversed(list(zip(ranked, places[: len(places) - _BACK_RANK * bool(behind)], strict=False)))
    return sorted(placed, key=lambda each: each[1][1])


def corner_in_crowd(sprite: Layer, feet: Feet) -> tuple[int, int]:
    """Returns where on a lot a sprite's corner goes. It keeps clear of the lot's labels."""
    (x, y), (height, width) = feet, sprite.shape[:2]
    least = _LABEL_RIGHT if y >= _LABEL_TOP else CELL_WIDTH
    return max(least, min(x - width // 2, LOT_WIDTH - width)), max(y + 1 - height, 10)
