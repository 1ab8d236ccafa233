"""Says how many searches a sector has left, and how much the next would find."""

from game.frost.components import Cache
from game.frost.events import CacheMarked
from game.frost.rules.weather import weather_today
from game.frost.state import State


def cache_searches(game: State, lot: int) -> int:
    cache = game.world.by_lot(Cache).get(lot)
    return cache.searches if cache else 0


def add_cache(game: State, lot: int, searches: int) -> None:
    if searches:
        game.world.add(game.sector_entity(lot), Cache(cache_searches(game, lot) + searches))
    game.emit(CacheMarked(lot))


def searches_left(game: State, lot: int) -> int:
    sector = game.sectors[lot]
    own = len(game.rules.exploring.finds) if game.content.buildings[sector.kind].finds else 0
    return own - sector.searches_made + cache_searches(game, lot)


def has_prize(game: State, lot: int) -> bool:
    """Returns whether the next search could also find a prize, which only a sector's first can."""
    return bool(game.rules.exploring.prizes) and not (
        game.sectors[lot].searches_made or cache_searches(game, lot)
    )


def next_finds(game: State, lot: int, forage: int) -> int:
    """Returns how many things the sector's next search would find, if its test were passed."""
    rules, sector = game.rules.exploring, game.sectors[lot]
    building = game.content.buildings[sector.kind]
    if cache_searches(game, lot):
        return rules.cache_finds
    if not building.finds or sector.searches_made >= len(rules.finds):
        return 0
    extra = rules.locked_finds * building.locked + forage * (not sector.searches_made)
    buried = weather_today(game).pick(rules.buried)
    return max(1, rules.finds[sector.searches_made] + extra - buried)
