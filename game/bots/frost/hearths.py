"""The two ways to a warm night: a fire of one's own, or somebody else's."""

from game.bots.frost.appraisal import Appraisal
from game.engine.floats import float_sum
from game.frost.actions.light_fire import Burnable
from game.frost.preview import Exposure
from game.frost.rolls import Pool

_A_REROLL = 1.2
_MOST_REROLLS = 2


def hoped(worth: Appraisal, pool: Pool, prizes: list[float]) -> float:
    """Of a test that brings `prizes[n]` for n successes, if a few rerolls are bought when they pay."""
    each, rerolls = (
        pool.chance_of_a_die(),
        min(_MOST_REROLLS, worth.view.you.now["energy"]) * worth.minds_cold,
    )
    prizes = [prizes[min(hits, len(prizes) - 1)] for hits in range(pool.dice + 1)]
    for _ in range(rerolls):
        prizes = [
            max(prize, prize + each * (prizes[hits + 1] - prize) - _A_REROLL)
            if hits < min(pool.need, pool.dice)
            else prize
            for hits, prize in enumerate(prizes)
        ]
    return float_sum(pool.chance_of_exactly(hits) * prize for hits, prize in enumerate(prizes))


def spared(worth: Appraisal, exposure: Exposure, fire: int) -> float:
    """What a fire of that warmth would spare, where none burns."""
    return worth.chill(exposure) - worth.chill(exposure, fire + worth.view.stats.get("fire_warmth", 0))


def burning_costs(worth: Appraisal) -> dict[Burnable, float]:
    """For each that there is enough of."""
    rules, view = worth.rules.fire, worth.view
    amounts: dict[Burnable, int] = {
        "wood": view.forecast[0].fire_wood(rules, view.stats.get("kindling", 0)),
        "fuel": rules.fuel,
    }
    return {it: worth.spending({it: n}) for it, n in amounts.items() if view.goods.get(it, 0) >= n}


def own_fire(worth: Appraisal, exposure: Exposure) -> float:
    """What lighting one would spare, less what it burns."""
    if not exposure.test or not worth.minds_cold or not (costs := burning_costs(worth)):
        return 0.0
    rules = worth.rules.fire
    most = max(rules.bare, worth.view.limits["fire"])
    prizes = [spared(worth, exposure, warmth) for warmth in range(rules.bare, most + 1)]
    return hoped(worth, worth.pool("knowledge", "fire", most - rules.bare), prizes) - min(costs.values())


def welcome(worth: Appraisal, exposure: Exposure) -> float:
    """What being taken in would spare. One could light a fire instead."""
    fire = spared(worth, exposure, worth.rules.households.fire) - max(0.0, own_fire(worth, exposure) - 1)
    return fire + exposure.night * worth.dread()


def gifts(worth: Appraisal) -> float:
    """For one success."""
    rules = worth.rules.households
    return 0.85 * rules.gifts * worth.a_find(rules.larder)


def knock(worth: Appraisal, exposure: Exposure) -> float:
    if not worth.view.trusted:
        return 0.0
    need = worth.rules.households.difficulty
    pool, each, inside = worth.pool("social", "knock", need), gifts(worth), welcome(worth, exposure)
    return hoped(worth, pool, [hits * each + inside * (hits >= need) for hits in range(pool.dice + 1)])
