"""Says what a skill's own level allows. Training, items and rerolls help the dice, and lift no limit."""

from game.engine.commands import Refusal
from game.frost.content.stats import LIMITS, Limit
from game.frost.refusals import RefusalReason
from game.frost.rules.weather import weather_today
from game.frost.state import State


def limit(game: State, name: Limit) -> int:
    return game.rules.limits.at(name, game.skills.levels[LIMITS[name]])


def is_trusted(game: State) -> bool:
    return game.skills.levels["social"] >= weather_today(game).pick(game.rules.limits.trust)


def require_trust(game: State) -> None:
    if not is_trusted(game):
        raise Refusal(RefusalReason.DISTRUSTED, need=weather_today(game).pick(game.rules.limits.trust))
