"""These functions give each prop and person of a scene's picture its place."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from game.content.pictures import Prop
from game.ui.art.layers import Layer, blank, blit

SCENE_WIDTH, SCENE_HEIGHT = 200, 80
_NEAR_FEET, _FAR_FEET = 76, 64
_ROW_WIDTH, _NEAR_GAP, _FAR_GAP = 190, 9, 18
_LOOSE_GROUP, _CROWD_SPAN, _CROWD_DEPTH = 5, 104, 7
"""More people than a loose group stand in two ranks, within this span."""


class Piece(Struct):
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


def in_a_group(layers: Sequence[Layer], *, people: bool) -> Layer:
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


def arranged(pieces: list[Piece]) -> list[Piece]:
    """Gives each piece its place, and returns them from back to front."""
    stacks: list[list[Piece]] = []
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


def _line_up(row: Sequence[Piece], feet: int, widest_gap: int) -> None:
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


def _attach(piece: Piece, base: Piece) -> None:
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
