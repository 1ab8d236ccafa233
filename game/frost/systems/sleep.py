"""Supper, and what a night restores."""

from game.engine.world import Processor
from game.frost.content.stats import Reserve
from game.frost.events import Slept
from game.frost.preview import Exposure
from game.frost.state import Moment, State
from game.frost.systems.boons import stat
from game.frost.systems.exposure import shortfall
from game.frost.systems.figures import appetite
from game.frost.systems.limits import limit
from game.frost.systems.pack import give_up
from game.frost.systems.reserves import drain, recover, recoverable


def going_hungry(game: State) -> tuple[int, ...]:
    """You eat first, and then the allies in the order in which they joined."""
    food, hungry = game.count("food"), []
    for who, person in game.party.items():
        if (eats := appetite(game, person)) <= food:
            food -= eats
        else:
            hungry.append(who)
    return tuple(hungry)


def sleep_gives(game: State, who: int, *, warm: bool) -> dict[Reserve, int]:
    """To one who has eaten. It is Will that gets you up, so that limits your Energy."""
    rules = game.rules.recovery
    amounts = dict(rules.warm_night if warm else rules.cold_night)
    energy = amounts.get("energy", 0)
    if who == game.you:
        energy = min(energy, limit(game, "energy"))
    return amounts | {"energy": energy + stat(game, "sleep")}


def sanity_after(game: State, night: Exposure, hungry: tuple[int, ...]) -> int:
    """The least that you can have left when despair comes."""
    slept = sleep_gives(game, game.you, warm=not night.short).get("sanity", 0) * (game.you not in hungry)
    hardship = game.rules.recovery.hardship * bool(night.short)
    return max(1, game.body.now["sanity"] - hardship + recoverable(game, game.you, "sanity", slept))


class EveryoneEats(Processor):
    moment = Moment.SLEEP

    def run(self, game: State) -> None:
        hungry, party = going_hungry(game), game.party
        for who, person in party.items():
            person.fed = who not in hungry
        give_up(game, {"food": sum(appetite(game, each) for each in party.values() if each.fed)}, "eaten")
        for who in hungry:
            drain(game, who, "health", game.rules.recovery.hunger, "hunger")


class TheFedRecover(Processor):
    moment = Moment.SLEEP

    def run(self, game: State) -> None:
        warm = not shortfall(game, night=True)
        game.emit(Slept(warm))
        for who, person in game.party.items():
            if person.fed and person.now["sanity"]:  # Sleep does not spare a mad ally their scene.
                recover(game, who, sleep_gives(game, who, warm=warm), "sleep")
