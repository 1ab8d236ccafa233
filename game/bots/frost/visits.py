"""Values the scenes that wait on the map: a household's need, a crisis and a wish."""

from game.bots.frost import shelter
from game.bots.frost.valuation import Valuation
from game.frost.preview import Exposure


def _scene_value(worth: Valuation, scene: str) -> float:
    """Returns the mean value of the best choice that can be paid for."""
    values = [0.0]
    for choice in worth.content.scenes[scene].choices.values():
        if choice.when or any(worth.view.goods.get(good, 0) < n for good, n in choice.cost.items()):
            continue
        test = choice.test
        chance = worth.pool(test.skill, "scene", test.difficulty).chance() if test else 1.0
        passed, failed = (worth.effects(choice.outcome(way).effects) for way in (True, False))
        values.append(chance * passed + (1 - chance) * failed - worth.goods_cost(choice.cost))
    return max(values)


def errand_value(worth: Valuation, lot: int) -> float:
    for key, errand in worth.view.errands.items():
        if errand.lot == lot and not errand.outcome:
            return _scene_value(worth, worth.content.errands[key].scene)
    return 0.0


def visit_value(worth: Valuation, lot: int, exposure: Exposure) -> float:
    for name, household in worth.view.households.items():
        if household.lot == lot and not household.dark_on and not worth.view.sectors[lot].welcome:
            definition = worth.content.households[name]
            if household.standing == "helped":
                gift = 0 if household.stays else worth.effects(definition.gift)
                return gift + shelter.household_saving(worth, exposure)
            if household.standing == "in_need":
                return _scene_value(worth, definition.scene)
    return 0.0
