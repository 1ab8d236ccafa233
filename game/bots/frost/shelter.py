"""Values the two ways to keep warm: lighting a fire, and knocking at a household."""

from game.bots.frost.valuation import Valuation
from game.engine.floats import float_sum
from game.frost.actions.light_fire import Burnable
from game.frost.preview import Exposure
from game.frost.rolls import Pool

_REROLL_COST = 1.2
_MOST_REROLLS = 2


def expected_value(worth: Valuation, pool: Pool, prizes: list[float]) -> float:
    """Returns the mean prize of a test that gives `prizes[n]` for n successes, with rerolls that pay."""
    each, rerolls = (
        pool.chance_of_a_die(),
        min(_MOST_REROLLS, worth.view.you.now["energy"]) * worth.minds_cold,
    )
    prizes = [prizes[min(hits, len(prizes) - 1)] for hits in range(pool.dice + 1)]
    for _ in range(rerolls):
        prizes = [
            max(prize, prize + each * (prizes[hits + 1] - prize) - _REROLL_COST)
            if hits < min(pool.need, pool.dice)
            else prize
            for hits, prize in enumerate(prizes)
        ]
    return float_sum(pool.chance_of_exactly(hits) * prize for hits, prize in enumerate(prizes))


def fire_saving(worth: Valuation, exposure: Exposure, fire: int) -> float:
    """Returns the cost of cold that a fire of this warmth would save, where none burns."""
    return worth.cold_cost(exposure) - worth.cold_cost(
        exposure, fire + worth.view.stats.get("fire_warmth", 0)
    )


def burning_costs(worth: Valuation) -> dict[Burnable, float]:
    """Returns the cost of a fire from each fuel that there is enough of."""
    rules, view = worth.rules.fire, worth.view
    amounts: dict[Burnable, int] = {
        "wood": view.forecast[0].fire_wood(rules, view.stats.get("kindling", 0)),
        "fuel": rules.fuel,
    }
    return {it: worth.goods_cost({it: n}) for it, n in amounts.items() if view.goods.get(it, 0) >= n}


def own_fire_value(worth: Valuation, exposure: Exposure) -> float:
    """Returns what lighting a fire would save, less the cost of its fuel."""
    if not exposure.test or not worth.minds_cold or not (costs := burning_costs(worth)):
        return 0.0
    rules = worth.rules.fire
    most = max(rules.bare, rules.most)
    prizes = [fire_saving(worth, exposure, warmth) for warmth in range(rules.bare, most + 1)]
    return expected_value(worth, worth.pool("knowledge", "fire", most - rules.bare), prizes) - min(
        costs.values()
    )


def household_saving(worth: Valuation, exposure: Exposure) -> float:
    """Returns what being taken in would save, beyond what lighting a fire would."""
    fire = fire_saving(worth, exposure, worth.rules.households.fire) - max(
        0.0, own_fire_value(worth, exposure) - 1
    )
    return fire + exposure.night * worth.despair_cost()


def gift_value(worth: Valuation) -> float:
    """Returns the value of a household's gifts for one success."""
    rules = worth.rules.households
    return 0.85 * rules.gifts * worth.find_value(rules.larder)


def knock_value(worth: Valuation, exposure: Exposure) -> float:
    need = worth.rules.households.difficulty
    pool, each, inside = (
        worth.pool("social", "knock", need),
        gift_value(worth),
        household_saving(worth, exposure),
    )
    return expected_value(
        worth, pool, [hits * each + inside * (hits >= need) for hits in range(pool.dice + 1)]
    )
