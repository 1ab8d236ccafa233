"""Finds strangers, and makes allies of them."""

from game.frost.components import Ally, Departed, InParty, Known, Person, Reserves, Stranger
from game.frost.content.definitions import Fate
from game.frost.events import AllyJoined, StrangerSeen
from game.frost.state import State


def join(game: State, kind: str) -> None:
    """Adds an ally to the party, unless they have been in it before."""
    world, definition = game.world, game.content.allies[kind]
    if any(ally.kind == kind for _, ally in world.query(Ally)):
        return
    for entity, stranger in world.query(Stranger):
        if stranger.ally == kind:
            world.delete(entity)
    person = Person(str(definition.name), definition.gender, definition.face, joined=game.clock.day)
    reserves = Reserves(dict(definition.reserves), dict(definition.reserves))
    game.emit(AllyJoined(world.create(person, reserves, Ally(kind), InParty())))


def remove_from_party(game: State, who: int, fate: Fate) -> None:
    game.world.remove(who, InParty)
    game.world.add(who, Departed(fate, game.clock.day))


def unknown_strangers(game: State) -> list[int]:
    """Returns the strangers that the survivor does not know of, nearest first."""
    world, distances = game.world, game.map.ways.distances(game.lot)
    unknown = [entity for entity, _ in world.query(Stranger) if not world.has(entity, Known)]
    return sorted(unknown, key=lambda entity: distances[world.lot_of(entity)])


def make_known(game: State, stranger: int) -> None:
    game.world.add(stranger, Known())
    game.emit(StrangerSeen(game.world.lot_of(stranger)))
