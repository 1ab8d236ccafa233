"""What every campaign needs to tell whether a loaded state makes sense. Each check raises ValueError."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, TypeAlias

from msgspec import Struct

from game.engine.game import Game

LARGEST_FIGURE = 10**7

Shapes: TypeAlias = Sequence[tuple[set[type], set[type]]]
"""The components that each sort of entity must have, and those that it may."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def among(known: Container[Any], what: str, named: Iterable[object]) -> None:
    for each in named:
        require(each is None or each in known, f"there is no {what} {each}")


def fields_of(record: Any) -> dict[str, Any]:
    names = record.__struct_fields__ if isinstance(record, Struct) else [it.name for it in fields(record)]
    return {name: getattr(record, name) for name in names}


def records_in(value: object) -> Iterator[Any]:
    """Every record in a value, itself included. On the way, it refuses any absurd number."""
    if isinstance(value, int):
        require(abs(value) <= LARGEST_FIGURE, f"the number {value} is out of range")
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from records_in(each)
    elif isinstance(value, Struct) or is_dataclass(value):
        yield from records_in(fields_of(value))
        yield value


def check_shapes(game: Game[Any, Any], shapes: Shapes, single: Container[type]) -> None:
    entities: dict[int, set[type]] = {}
    for kind in game.components:
        rows: list[tuple[int, object]] = game.world.each(kind)
        require(len(rows) == 1 or kind not in single, f"not one {kind.__name__}")
        for entity, _ in rows:
            entities.setdefault(entity, set()).add(kind)
    for entity, kinds in entities.items():
        fits = any(must <= kinds <= must | may for must, may in shapes)
        require(fits, f"entity {entity} has parts missing, or too many")
