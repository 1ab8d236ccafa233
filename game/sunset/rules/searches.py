"""Hands out what a search finds in a building."""

from collections import Counter
from typing import Literal

from game.sunset.components import Building, Waiting
from game.sunset.events import Gained, HidingPlaceNoticed
from game.sunset.rules.supplies import deliver
from game.sunset.rules.welcome import welcome
from game.sunset.state import State

FULLY_SEARCHED = 100


def hiding_place_known(game: State, building: Building) -> bool:
    return building.valuable is not None and building.searched >= game.rules.searching.hint_at


def uncover_finds(game: State, lot: int, percent: int, source: Literal["search", "capture"]) -> None:
    """Finds everything, and everyone, that is hidden within this percentage of the building."""
    building = game.buildings[lot]
    hinted = hiding_place_known(game, building)
    building.searched = percent
    found = [find for find in building.finds if find.depth <= percent]
    building.finds = [find for find in building.finds if find.depth > percent]
    resources = Counter(find.resource for find in found if find.resource)
    resources += Counter({"medicine": building.marked_medicine})
    building.marked_medicine = 0
    deliver(game, lot, Gained(source, dict(resources), tuple(find.gear for find in found if find.gear)))
    if not hinted and hiding_place_known(game, building):
        game.emit(HidingPlaceNoticed(lot))
    for entity, waiting in game.world.at(lot, Waiting):
        if waiting.depth <= percent:
            welcome(game, entity, lot, "found")
