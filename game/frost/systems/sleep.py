"""What a night restores."""

from game.frost.content.stats import Reserve
from game.frost.state import State
from game.frost.systems.boons import stat
from game.frost.systems.limits import limit


def sleep_gives(game: State, who: int, *, warm: bool) -> dict[Reserve, int]:
    """To one who has eaten. It is Will that gets you up, so that limits your Energy."""
    rules = game.rules.recovery
    amounts = dict(rules.warm_night if warm else rules.cold_night)
    energy = amounts.get("energy", 0)
    if who == game.you:
        energy = min(energy, limit(game, "energy"))
    return amounts | {"energy": energy + stat(game, "sleep")}
