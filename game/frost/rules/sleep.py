"""Works out what sleep restores."""

from game.frost.content.stats import Reserve
from game.frost.preview import Exposure
from game.frost.rules.boons import stat
from game.frost.rules.reserves import recoverable
from game.frost.state import State


def sleep_recovery(game: State, *, warm: bool) -> dict[Reserve, int]:
    """Returns what sleep restores to one who has eaten."""
    rules = game.rules.recovery
    amounts = dict(rules.warm_night if warm else rules.cold_night)
    return amounts | {"energy": amounts.get("energy", 0) + stat(game, "sleep")}


def sanity_after_night(game: State, night: Exposure, hungry: tuple[int, ...]) -> int:
    """Returns the least Sanity that the survivor can have left when despair comes."""
    slept = sleep_recovery(game, warm=not night.short).get("sanity", 0) * (game.you not in hungry)
    hardship = game.rules.recovery.hardship * bool(night.short)
    return max(1, game.reserves.now["sanity"] - hardship + recoverable(game, game.you, "sanity", slept))
