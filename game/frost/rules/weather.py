"""Gives each day's weather, which the seed has settled."""

from game.engine.memo import cached_per_state
from game.frost.state import State
from game.frost.view import Weather


def weather_on(game: State, day: int) -> Weather:
    rules = game.rules.weather
    level, blizzard = 1 + sum(day >= each for each in game.town.colder_on), day in game.town.blizzards
    by_day = level + rules.blizzard * blizzard
    return Weather(day, level, blizzard, by_day, by_day + rules.night)


@cached_per_state
def weather_today(game: State) -> Weather:
    return weather_on(game, game.clock.day)
