"""Foresees what people will have on a lot that they have yet to reach."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.engine.memo import Memo, cached_per_state
from game.sunset.rules.movement import capture_supplies
from game.sunset.rules.packing import trip_loads
from game.sunset.rules.supplies import available
from game.sunset.state import State
from game.sunset.survivor import Party


@cached_per_state
def _memo_for(game: State, crossing: frozenset[int]) -> Memo:
    return {}


@contextmanager
def supposing_supplied(game: State, people: Party, supplied: bool) -> Iterator[None]:
    """Gives these people the stats that they will have within the stock's reach, or out of it."""
    outer = game.crossing, game.memo
    if crossing := frozenset([each.id for each in people if each.supplied != supplied]):
        # What was worked out for them as they stand does not hold there, so this has a cache of its own.
        game.crossing, game.memo = game.crossing ^ crossing, _memo_for(game, crossing)
    try:
        yield
    finally:
        game.crossing, game.memo = outer


def ammo_on_arrival(
    game: State, people: Party, lot: int, by_way_of: Sequence[int] = (), goal: int | None = None
) -> int:
    """Returns the Ammo that they will have on a lot, with what they pack on leaving the stock's reach."""
    coming = [each for each in people if each.lot != lot]
    ammo = available(game, lot, "ammo") + sum([each.pack.count("ammo") for each in coming])
    packing = [each for each in coming if not game.supply.keys().isdisjoint([each.lot, *by_way_of])]
    if lot in game.supply or not packing:
        return ammo
    loads = trip_loads(game, packing, capture_supplies(game, packing, lot if goal is None else goal))
    return ammo + sum([load["ammo"] for load in loads.values()])
