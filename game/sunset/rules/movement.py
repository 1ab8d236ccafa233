"""Puts survivors on another lot, however they got there."""

from collections.abc import Sequence

from game.sunset.content.stats import Resource
from game.sunset.events import Moved, Travel
from game.sunset.people import capture_leads, ids
from game.sunset.rules.knowledge import known_danger, refresh_intel
from game.sunset.rules.packing import pack_for_trip
from game.sunset.state import State
from game.sunset.survivor import Survivor


def move_survivors(
    game: State,
    people: Sequence[Survivor],
    lot: int,
    how: Travel,
    goal: int | None = None,
) -> None:
    start = people[0].lot
    if start in game.supply and lot not in game.supply:
        pack_for_trip(game, people, capture_supplies(game, people, lot if goal is None else goal))
    for survivor in people:
        game.world.move(survivor.id, lot)
        if how != "post":
            survivor.task = None
    game.emit(Moved(ids(people), start, lot, how))
    refresh_intel(game)


def capture_supplies(game: State, people: Sequence[Survivor], goal: int) -> dict[Resource, int]:
    """Returns what capturing the goal would take, if these people could do it."""
    if not capture_leads(people):
        return {}
    return {"tools": 1, "materials": game.rules.capture.materials[game.kind_at(goal).size]}


def lot_to_flee_to(game: State, lot: int) -> int:
    """Returns the lot next door that is nearest to home and, after that, safest as far as they know."""
    to_home = game.footways.spread(game.held)

    def risk(other: int) -> tuple[int, int]:
        return to_home.get(other, 0), sum(known_danger(game, other))

    return min(game.footways.neighbours[lot], key=risk)


def carrying_power(game: State, carriers: Sequence[Survivor]) -> int:
    """Returns how many wounded these people can carry between them."""
    strong = sum(each.stat("carries_alone") > 0 for each in carriers)
    return strong + (len(carriers) - strong) // game.rules.combat.carriers
