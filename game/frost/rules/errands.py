"""Puts crises and allies' wishes on the map, and ends them. Both are errands: a scene with a clock."""

from collections.abc import Iterator

from game.city.streets import Network, Street, street
from game.engine.commands import Event
from game.engine.streams import Stream
from game.engine.world import Position
from game.frost.components import Ally, InParty, Stall
from game.frost.content.people import ErrandDefinition
from game.frost.people_components import Errand, Residents
from game.frost.rules.households import residents_at
from game.frost.rules.remarks import change_regard, witness
from game.frost.state import State


class ErrandBegan(Event, frozen=True):
    reveals = True
    key: str
    lot: int
    days: int


class ErrandResolved(Event, frozen=True):
    key: str


class ErrandLapsed(Event, frozen=True):
    key: str
    lot: int


def errand_at(game: State, lot: int) -> Errand | None:
    return next((it for _, it in game.world.at(lot, Errand) if not it.outcome), None)


def wisher(game: State, key: str) -> int | None:
    """Returns the ally in the party whose wish this is."""
    return next((who for who, it, _ in game.world.query(Ally, InParty) if key == f"allies.{it.kind}"), None)


def begin_errand(game: State, key: str, stream: Stream) -> bool:
    """Puts an errand on the map, and returns False if the city has no place for it."""
    definition = game.content.errands[key]
    nearest, farthest = definition.distance
    lots = [
        lot
        for lot, far in game.map.ways.distances(game.lot).items()
        if nearest <= far <= farthest and not errand_at(game, lot)
    ]
    lots = sorted(stream.shuffled(lots), key=lambda it: game.sectors[it].kind not in definition.buildings)
    last_day = game.clock.day + definition.days - 1
    for lot in lots:
        for at_stake in _stakes(game, definition, lot, last_day):
            game.world.create(Position(lot), Errand(key, last_day, at_stake))
            game.emit(ErrandBegan(key, lot, definition.days))
            return True
    return False


def _stakes(game: State, definition: ErrandDefinition, lot: int, last_day: int) -> Iterator[Street | None]:
    """Yields each street that the errand could threaten here, or None if it fits and needs no street."""
    layout = game.town.layout
    match definition.place:
        case "street" | "bridge":
            for each in (street(lot, other) for other in game.streets.neighbours[lot]):
                bridged = any(map(layout.over_water, layout.between(*each)))
                if bridged == (definition.place == "bridge") and _can_be_spared(game, each):
                    yield each
        case "riverside" if any(lot in banks for banks in layout.crossings()):
            yield None
        case "trader" if game.world.at(lot, Stall):
            yield None
        case "household" if residents := residents_at(game, lot):
            if residents.standing == "helped" or residents.last_day >= last_day:
                yield None
        case "any" if lot not in game.town.sites.values() and not game.world.at(lot, Residents):
            yield None


def _can_be_spared(game: State, way: Street) -> bool:
    """Returns whether the city stays whole without this street, and without all others that may yet go."""
    threatened = [it.street for _, it in game.world.query(Errand) if it.street and not it.outcome]
    closed = [*game.town.blocked, *threatened, way]
    return way not in threatened and Network(game.town.layout, closed).connected()


def resolve_errand(game: State, lot: int) -> None:
    if not (errand := errand_at(game, lot)):
        return
    errand.outcome = "resolved"
    game.emit(ErrandResolved(errand.key))
    if (who := wisher(game, errand.key)) is not None:
        change_regard(game, who, game.rules.allies.wish)
    else:
        witness(game, "answered")
