"""Finds the way from the survivor to another sector."""

from game.engine.memo import cached_per_state
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span


def steps_away(session: FrostSession, lot: int) -> Span:
    steps = len(route(session, lot))
    text = session.app.tr("{count} {count:step|steps}", count=steps) if steps else session.app.tr("here")
    return Span(text, "dim" if steps else "good", tip=lambda: [session.words.place(lot)])


@cached_per_state
def route(session: FrostSession, goal: int) -> list[int]:
    """Returns the way without its start. It crosses the ice, or meets an enemy, only if that is shorter."""
    view = session.view
    start, streets, ways = view.lot, view.map.streets, view.map.ways
    network = ways if ways.distances(start)[goal] < streets.distances(start)[goal] else streets
    held = {enemy.lot for enemy in view.foes.values()} - {start}

    if held.isdisjoint((straight := network.path(start, goal))[:-1]):
        return straight

    def clear(lot: int) -> bool:
        return lot not in held

    around = network.spread([goal], through=clear).get(start) == network.distances(goal)[start]
    return network.path(start, goal, clear if around else None)
