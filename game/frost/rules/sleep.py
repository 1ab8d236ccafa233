"""Works out who eats at night, and what sleep restores."""

from game.frost.content.stats import Reserve
from game.frost.preview import Exposure
from game.frost.rules.boons import stat
from game.frost.rules.conditions import appetite
from game.frost.rules.limits import limit
from game.frost.rules.reserves import recoverable
from game.frost.state import State


def going_hungry(game: State) -> tuple[int, ...]:
    """You eat first, and then the allies in the order in which they joined."""
    food, hungry = game.count("food"), []
    for who in game.party:
        if (eats := appetite(game, who)) <= food:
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
    return max(1, game.reserves.now["sanity"] - hardship + recoverable(game, game.you, "sanity", slept))
