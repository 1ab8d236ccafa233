"""Says how many searches a sector has left, and how much the next would find."""

from collections.abc import Iterable, Iterator

from game.frost.components import Sector
from game.frost.rules.limits import limit
from game.frost.rules.weather import weather_today
from game.frost.state import State


def searches_left(game: State, sector: Sector) -> int:
    own = len(game.rules.exploring.finds) if game.content.buildings[sector.kind].finds else 0
    return own - sector.searches + sector.caches


def next_finds(game: State, sectors: Iterable[Sector], forage: int) -> Iterator[int]:
    """What a passed search of each would turn up."""
    rules, most = game.rules.exploring, limit(game, "finds")
    buried = weather_today(game).pick(rules.buried)
    for sector in sectors:
        building = game.content.buildings[sector.kind]
        if sector.caches:
            yield min(most, rules.cache_finds)
        elif building.finds and sector.searches < len(rules.finds):
            extra = rules.locked_finds * building.locked + forage * (not sector.searches)
            yield max(1, min(most, rules.finds[sector.searches] + extra - buried))
        else:
            yield 0
