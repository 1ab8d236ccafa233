"""Finds and drops heavy items, of which the survivor can haul only one."""

from game.engine.memo import cached_per_state
from game.frost.components import DroppedLoads
from game.frost.events import LoadLeft
from game.frost.state import State


@cached_per_state
def hauled_item(game: State) -> str | None:
    items = game.content.items
    return next((good for good in game.goods if good in items and items[good].heavy), None)


def loads_here(game: State) -> list[str]:
    return [item for _, loads in game.world.at(game.lot, DroppedLoads) for item in loads.items]


def drop_load(game: State, item: str) -> None:
    game.world.add(game.sector_entity(game.lot), DroppedLoads([*loads_here(game), item]))
    game.emit(LoadLeft(item, game.lot))
