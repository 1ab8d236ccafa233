"""Finding allies, winning them over and sending them away."""

from game.engine.commands import Command, Refusal, Step
from game.frost.components import Person, Stranger
from game.frost.events import AllyJoined, InvitationRefused, StrangerSeen
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems.boons import Grip
from game.frost.systems.costs import action
from game.frost.systems.foes import sight
from game.frost.systems.limits import require_trust
from game.frost.systems.pools import prepare, require_a_chance
from game.frost.systems.reserves import lose_ally
from game.frost.systems.tray import Throwing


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
        distances, reach = game.map.ways.distances(game.survivor.lot), sight(game)
        for stranger in unknown:
            if distances[stranger.lot] <= reach:
                make_known(game, stranger)


class Invite(Command, frozen=True):
    """Asks whoever waits here to come along: a Social test, once a day."""

    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        name = next((each.ally for each in game.strangers.values() if each.lot == game.survivor.lot), None)
        if name is None:
            raise Refusal(Why.NOBODY_HERE)
        require_trust(game)
        acting = action(game, today=f"invite {name}")
        test, grips = prepare(game, "invite", "social", game.content.allies[name].wary, self.hands)
        require_a_chance(test)
        steps = (acting, Throwing(test), Inviting(name))
        return Preview(steps=steps, roll=test.pool, test=test, grips=grips, actions=1)


class Inviting(Step, frozen=True):
    ally: str

    def run(self, game: State) -> None:
        if game.survivor.missing:
            game.emit(InvitationRefused(self.ally))
        else:
            join(game, self.ally)


class Dismiss(Command, frozen=True):
    """Sends an ally away for good. It is free."""

    who: int

    def plan(self, game: State) -> Preview:
        if self.who not in game.allies:
            raise Refusal(Why.NONSENSE)
        return Preview(steps=(Dismissing(self.who),))


class Dismissing(Step, frozen=True):
    who: int

    def run(self, game: State) -> None:
        lose_ally(game, self.who, "parted")
