"""Works out how many enemies follow a lure."""

from game.sunset.components import Attack
from game.sunset.rules.attacks import attackers
from game.sunset.state import State
from game.sunset.survivor import Survivor


def lured_count(game: State, lurer: Survivor, count: int) -> int:
    return count * max(0, min(100, game.rules.lures.share + lurer.stat("lure_share"))) // 100


def can_be_lured(game: State, attack: Attack) -> bool:
    """Returns whether any lurer at all could keep some of the attackers away."""
    enough = len(attackers(game, attack)) * game.rules.lures.share >= 100
    return enough and attack.night == game.clock.day and not attack.lured
