"""Values the two ways to keep warm: lighting a fire, and knocking at a household."""

from game.city.clock import Phase
from game.engine.floats import float_sum
from game.frost.actions.light_fire import Burnable
from game.frost.ai.valuation import Valuation
from game.frost.content.stats import Skill
from game.frost.preview import Exposure


def stay_cost(worth: Valuation, exposure: Exposure, warmer: int = 0) -> float:
    """Returns the cost of the cold for this turn or, in a blizzard, until dawn."""
    view = worth.view
    cost = worth.cold_cost(exposure.short - warmer, night=exposure.night)
    if worth.snowed_in and not exposure.night:
        tonight = view.tonight.cold - view.tonight.warmth + view.exposure.warmth - exposure.warmth
        cost *= 1 + (view.phase is Phase.MORNING)
        cost += worth.cold_cost(tonight - warmer, night=True)
        # Each turn's loss was priced from today's Health, but together they cut deeper.
        # Only a third of that counts, since there is time to find a fire.
        lost = _mean_loss(worth, exposure.short - warmer, "agility") * (1 + (view.phase is Phase.MORNING))
        lost += _mean_loss(worth, tonight - warmer, "will")
        deep = worth.loss("health", round(lost)) - round(lost) * worth.loss("health", 1)
        cost += max(0.0, deep) / 3 * worth.strategy.minds_cold
    return cost


def _mean_loss(worth: Valuation, short: int, skill: Skill) -> float:
    """Returns the Health that a turn this far short of warmth takes on average, with no rerolls."""
    misses = (worth.pool(skill, "cold", short).chance_to_miss(lost) for lost in range(1, short + 1))
    return float_sum(misses)


def fire_saving(worth: Valuation, exposure: Exposure, fire: int) -> float:
    """Returns the cost of cold that a fire of this warmth would save, where none burns."""
    warmer = fire + worth.view.stats.get("fire_warmth", 0)
    return stay_cost(worth, exposure) - stay_cost(worth, exposure, warmer)


def burning_costs(worth: Valuation) -> dict[Burnable, float]:
    """Returns the cost of a fire from each fuel that there is enough of."""
    amounts: dict[Burnable, int] = {"wood": worth.fire_wood, "fuel": worth.rules.fire.fuel}
    return {it: worth.goods_cost({it: n}) for it, n in amounts.items() if worth.view.goods.get(it, 0) >= n}


def own_fire_value(worth: Valuation, exposure: Exposure) -> float:
    """Returns what lighting a fire would save, less the cost of its fuel."""
    if not stay_cost(worth, exposure) or not (costs := burning_costs(worth)):
        return 0.0
    rules = worth.rules.fire
    most = max(rules.bare, rules.most)
    prizes = [fire_saving(worth, exposure, warmth) for warmth in range(rules.bare, most + 1)]
    saved = worth.expected_value(worth.pool("knowledge", "fire", most - rules.bare), prizes)
    return max(0.0, saved - min(costs.values()))


def household_saving(worth: Valuation, exposure: Exposure) -> float:
    """Returns what being taken in would save, beyond what lighting a fire would."""
    fire = fire_saving(worth, exposure, worth.rules.households.fire)
    fire -= max(0.0, own_fire_value(worth, exposure) - 1)
    return fire + (exposure.night or worth.snowed_in) * worth.despair_cost()


def gift_value(worth: Valuation) -> float:
    """Returns the value of a household's gifts for one success."""
    rules = worth.rules.households
    return 0.8 * rules.gifts * worth.find_value(rules.larder)


def knock_value(worth: Valuation, inside: float) -> float:
    """Returns the value of a knock at a door with no name, where a welcome would be worth `inside`."""
    pool, each = worth.pool("social", "knock", worth.rules.households.difficulty), gift_value(worth)
    return worth.expected_value(
        pool, [hits * each + inside * (hits >= pool.need) for hits in range(pool.dice + 1)]
    )
