"""Compares the survivor's warmth with the cold, and gives the odds when it falls short."""

from game.engine.memo import cached_per_state
from game.frost.preview import Exposure
from game.frost.rolls import Contribution, Grip, Source
from game.frost.rules.boons import active_boons
from game.frost.rules.conditions import FrostContext, context_for
from game.frost.rules.fire import fire_warmth
from game.frost.rules.pools import prepare_test
from game.frost.rules.weather import weather_today
from game.frost.state import State


@cached_per_state
def _cold_and_warmth(game: State, at: FrostContext, fire: int) -> tuple[int, tuple[Contribution, ...]]:
    sector, weather = game.sectors[at.lot], weather_today(game)
    fire = max(fire, fire_warmth(game, at.lot))
    shares = [Contribution(Source("walls"), sector.walls), Contribution(Source("fire"), fire)]
    for source, boon in active_boons(game, (), at).items():
        if grants := boon.grants:
            extra = at.night * grants.get("night_warmth", 0) + bool(fire) * grants.get("fire_warmth", 0)
            shares.append(Contribution(source, grants.get("warmth", 0) + extra))
    return weather.by_night if at.night else weather.by_day, tuple(share for share in shares if share.amount)


def shortfall(game: State, *, night: bool, fire: int = 0) -> int:
    """Returns by how much the cold here exceeds the warmth, supposing a fire that gives `fire`."""
    cold, shares = _cold_and_warmth(game, context_for(game, night=night), fire)
    return max(0, cold - sum(share.amount for share in shares))


@cached_per_state
def exposure(
    game: State, *, night: bool, lot: int | None = None, fire: int = 0, hands: Grip | None = None
) -> Exposure:
    context = context_for(game, lot=lot, night=night)
    cold, shares = _cold_and_warmth(game, context, fire)
    warmth = sum(share.amount for share in shares)
    if cold <= warmth:
        return Exposure(night, cold, warmth, shares, None, 0.0, 0.0, 0.0)
    test = prepare_test(game, "cold", "will" if night else "agility", cold - warmth, hands, context)
    miss, sick_at = test.pool.chance_to_miss, game.rules.cold.sick_at
    return Exposure(
        night, cold, warmth, shares, test, miss(1), miss(sick_at), miss(game.reserves.now["health"])
    )
