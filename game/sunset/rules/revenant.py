"""Puts the Leader of an earlier run among the dead, and finds the one whom this run leaves there."""

from collections.abc import Iterable

from game.engine.commands import Event, Revenant, Step
from game.sunset.components import Enemy, Person
from game.sunset.events import Departed, LaidToRest, LeaderNamed, RevenantSeen
from game.sunset.rules.packs import spawn_pack
from game.sunset.state import State

_STREETS_FROM_HOME = 3


class PlaceRevenantStep(Step, frozen=True):
    def run(self, game: State) -> None:
        away = game.footways.distances(game.town.layout.home)
        lots = [lot for lot in away if away[lot] and lot not in game.held and lot not in game.claimed]
        if game.setup.revenant and lots:
            shuffled = game.streams["revenant"].shuffled(lots)
            lot = min(shuffled, key=lambda it: abs(away[it] - _STREETS_FROM_HOME))
            spawn_pack(game, lot, [Enemy(game.rules.health.turns_into, revenant=True)])
            game.emit(RevenantSeen(game.setup.revenant, lot))


def turned_leader(game: State, events: Iterable[Event]) -> Revenant | None:
    """Returns the last Leader who turned, and was not put down."""
    leader, turned = None, []
    for event in events:
        match event:
            case LeaderNamed(who):
                leader = who
            case Departed(who, fate) if who == leader and fate.kind == "turned":
                turned.append(who)
            case LaidToRest(who) if who in turned:
                turned.remove(who)
    person = game.world.get(turned[-1], Person) if turned else None
    return Revenant(person.name, person.gender, person.typed) if person else None
