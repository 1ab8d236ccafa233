"""Warmth against the cold, and the odds when it falls short."""

from collections.abc import Sequence

from game.frost.preview import Exposure
from game.frost.rolls import Share, Source
from game.frost.state import State
from game.frost.systems.boons import helping
from game.frost.systems.figures import Setting
from game.frost.systems.pools import prepare
from game.frost.systems.weather import today


def exposure(
    game: State, *, night: bool, lot: int | None = None, lit: bool = False, hands: Sequence[str] | None = None
) -> Exposure:
    """`lit` supposes a fire."""
    sector, rules, weather = game.here if lot is None else game.sectors[lot], game.rules.cold, today(game)
    setting, fire = Setting(game, sector.lot, night), lit or sector.fire
    shares = [Share(Source("walls"), sector.walls), Share(Source("fire"), rules.fire * fire)]
    for source, boon in helping(game, setting=setting):
        if grants := boon.grants:
            extra = night * grants.get("night_warmth", 0) + fire * grants.get("fire_warmth", 0)
            shares.append(Share(source, grants.get("warmth", 0) + extra))
    told = tuple(share for share in shares if share.amount)
    cold, warmth = weather.by_night if night else weather.by_day, sum(share.amount for share in told)
    if cold <= warmth:
        return Exposure(night, cold, warmth, told, None, 0.0, 0.0, 0.0)
    test = prepare(game, "cold", "will" if night else "agility", cold - warmth, hands, setting).test
    miss = test.pool.chance_to_miss
    return Exposure(
        night, cold, warmth, told, test, miss(1), miss(rules.sick_at), miss(game.body.now["health"])
    )
