"""What a skill's own level allows. Training, items and rerolls help the dice, and lift no limit."""

from game.engine.commands import Refusal
from game.frost.content.stats import LIMITS, Limit
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems.weather import today


def limit(game: State, name: Limit) -> int:
    return game.rules.limits.at(name, game.survivor.skills[LIMITS[name]])


def trusted(game: State) -> bool:
    return game.survivor.skills["social"] >= today(game).pick(game.rules.limits.trust)


def require_trust(game: State) -> None:
    if not trusted(game):
        raise Refusal(Why.DISTRUSTED, need=today(game).pick(game.rules.limits.trust))
