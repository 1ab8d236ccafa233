"""Finds strangers, and makes allies of them."""

from game.frost.components import Person, Stranger
from game.frost.events import AllyJoined, StrangerSeen
from game.frost.rules.enemies import sight_range
from game.frost.state import State


def join(game: State, name: str) -> None:
    """Nobody joins twice."""
    if any(person.ally == name for person in game.people.values()):
        return
    for entity in [entity for entity, stranger in game.strangers.items() if stranger.ally == name]:
        del game.strangers[entity]
        game.world.delete(entity)
    ally = game.content.allies[name]
    reserves = ally.reserves
    person = Person(
        str(ally.name), ally.gender, ally.face, dict(reserves), dict(reserves), name, joined=game.clock.day
    )
    who = game.world.create(person)
    game.people[who] = person
    game.emit(AllyJoined(who))


def unknown_strangers(game: State) -> list[Stranger]:
    """Nearest first."""
    distances = game.map.ways.distances(game.survivor.lot)
    return sorted(
        (each for each in game.strangers.values() if not each.known), key=lambda it: distances[it.lot]
    )


def make_known(game: State, stranger: Stranger) -> None:
    stranger.known = True
    game.emit(StrangerSeen(stranger.lot))


def notice_strangers(game: State) -> None:
    if unknown := unknown_strangers(game):
        distances, reach = game.map.ways.distances(game.survivor.lot), sight_range(game)
        for stranger in unknown:
            if distances[stranger.lot] <= reach:
                make_known(game, stranger)
