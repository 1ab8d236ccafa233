"""Values a scene's choices: those on the screen, and those that wait on the map."""

from game.effects.scenes import Choice
from game.frost.actions.choose import Choose, Postpone
from game.frost.ai.strategy import Advice, Why
from game.frost.ai.valuation import DEATH, Valuation
from game.frost.content.story import SceneSkillTest
from game.frost.people_view_builder import WaysThrough
from game.frost.rolls import Pool
from game.frost.view import SceneQuestion

_GOES_ON = ("advance", "help", "resolve", "ally")


def choice_value(worth: Valuation, choice: Choice[SceneSkillTest], pool: Pool | None) -> float:
    """Returns the mean value of a choice, with the rerolls that it would be worth."""
    passed, failed = (worth.effects(choice.outcome(way).effects) for way in (True, False))
    cost = worth.goods_cost(choice.cost)
    if worth.view.last_night:  # No goods are worth keeping now.
        passed, cost = passed + DEATH, 0
    if not pool:
        return passed - cost
    return worth.expected_value(pool, [failed] * pool.need + [passed]) - cost


def scene_value(worth: Valuation, scene: str) -> float:
    """Returns the value of an unopened scene, by the best choice that is sure to be open."""
    choices, goods = worth.content.scenes[scene].choices, worth.view.goods
    values = (
        choice_value(worth, choices[way.choice], way.test.pool if way.test else None)
        for way in worth.api.ask(WaysThrough(scene))
        if not choices[way.choice].when and all(goods.get(good, 0) >= n for good, n in way.cost.items())
    )
    return max(values, default=0.0)


def choose(worth: Valuation, asked: SceneQuestion) -> Advice:
    choices = worth.content.scenes[asked.scene].choices
    value, command = max(
        (
            (choice_value(worth, choices[it.choice], plan.test.pool if plan.test else None), it)
            for it, plan in worth.api.options()
            if isinstance(it, Choose)
        ),
        key=lambda each: each[0],
    )
    # The planner opens no scene that is worth so little, so this cannot go round in a circle.
    if (
        value < 0
        and asked.chapter
        and not (worth.cannot_wait or worth.rested)
        and scene_value(worth, asked.scene) < 0
    ):
        return Advice(Postpone(), Why.NOT_NOW)
    if worth.view.last_night or any(it.do in _GOES_ON for it in choices[command.choice].passed.effects):
        return Advice(command, Why.SUREST, value)
    return Advice(command, Why.BEST_REWARD if value > 0 else Why.LEAST_LOSS, value)
