"""Helps every campaign to tell whether a loaded state makes sense. Each check raises `InvalidState`."""

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from game.city.blueprint import LONGEST_SIDE
from game.city.streets import BRIDGE, LOT, NOTHING, WATER, Layout
from game.effects.scenes import Scene
from game.effects.story import Story
from game.effects.vocabulary import Cast
from game.engine.game import Game, InvalidState

LARGEST_FIGURE = 10**7

Shapes: TypeAlias = Sequence[tuple[set[type], set[type]]]
"""A shape is the components that one sort of entity must have, and those that it may have."""


class UnknownId(InvalidState):
    def __init__(self, what: str, unknown: object) -> None:
        super().__init__(f"there is no {what} {unknown}")
        self.id = unknown


def require(holds: object, fault: str) -> None:
    if not holds:
        raise InvalidState(fault)


def require_known(known: Container[Any], what: str, named: Iterable[object]) -> None:
    for each in named:
        if each is not None and each not in known:
            raise UnknownId(what, each)


def records_in(value: object) -> list[Struct]:
    """Returns every record in a value, inner ones first. It raises `InvalidState` for an absurd number."""
    records: list[Struct] = []

    def walk(values: Iterable[Any]) -> None:
        for each in values:
            if isinstance(each, int):
                if abs(each) > LARGEST_FIGURE:
                    raise InvalidState(f"the number {each} is out of range")
            elif each is None or isinstance(each, str):
                continue
            elif isinstance(each, (list, tuple)):
                walk(each)
            elif isinstance(each, dict):
                walk(each.values())
            elif isinstance(each, Struct):
                walk(astuple(each))
                records.append(each)

    walk([value])
    return records


def check_shapes(game: Game[Any, Any], shapes: Shapes, single: Container[type]) -> None:
    entities: dict[int, set[type]] = {}
    for kind in game.components:
        rows: Sequence[tuple[int, object]] = game.world.query(kind)
        require(len(rows) == 1 or kind not in single, f"not one {kind.__name__}")
        for entity, _ in rows:
            entities.setdefault(entity, set()).add(kind)
    for entity, kinds in entities.items():
        fits = any(must <= kinds <= must | may for must, may in shapes)
        require(fits, f"entity {entity} has parts missing, or too many")


def check_layout(layout: Layout) -> None:
    width, height, terrain = layout.width, layout.height, layout.terrain
    require(0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE, "the map's size is wrong")
    require(layout.river is None or 0 < layout.river < width - 1, "the river is off the map")
    require(not terrain or [len(row) for row in terrain] == [width] * height, "the terrain does not fit")
    require_known({LOT, WATER, BRIDGE, NOTHING}, "terrain", layout.cells)
    require_known(set(layout.lots()), "lot", [layout.home, *layout.entries])


def check_sequels(story: Story, scenes: Container[str], people: Container[int]) -> None:
    require_known(scenes, "scene", [sequel.scene for sequel in story.sequels])
    require_known(people, "person", [who for sequel in story.sequels for who in sequel.cast.values()])


def check_cast(scene: str, cast: Cast, scenes: Mapping[str, Scene[Any]], people: Container[int]) -> None:
    require_known(scenes, "scene", [scene])
    require_known(people, "person", cast.values())
    require_known(cast, "role", scenes[scene].cast)
