"""Values a scene's choices: those on the screen, and those that wait on the map."""

from collections.abc import Sequence

from game.effects.vocabulary import EVERYONE, Effect
from game.frost.actions.choose import Choose, Postpone
from game.frost.ai.strategy import Advice, Why
from game.frost.ai.valuation import DEATH, Valuation
from game.frost.content.stats import YOU
from game.frost.content.story import Scene
from game.frost.people_view_builder import WaysThrough
from game.frost.rolls import Pool
from game.frost.view import SceneQuestion

_GOES_ON = ("advance", "help", "resolve", "ally")


def choice_value(worth: Valuation, scene: Scene, name: str, pool: Pool | None) -> float:
    """Returns the mean value of a choice, with the rerolls that it would be worth."""
    choice = scene.choices[name]
    passed, failed = (worth.effects(choice.outcome(way).effects) for way in (True, False))
    cost = worth.goods_cost(choice.cost) + worth.strategy.cruelty * scene.is_cruel(name)
    if worth.view.last_night:  # No goods are worth keeping now.
        passed, cost = passed + DEATH, 0
    if not pool:
        return passed - cost
    failed -= DEATH * _killed_afterwards(worth, choice.outcome(False).effects)
    return worth.expected_value(pool, [failed] * pool.need + [passed]) - cost


def _killed_afterwards(worth: Valuation, effects: Sequence[Effect]) -> float:
    """Returns how much likelier these effects make it that this turn's cold is the end."""
    test, now = worth.exposure.test, worth.view.you.now
    if not test or worth.view.last_night:
        return 0.0
    own = [it for it in effects if it.who in (YOU, EVERYONE)]
    hurt = sum(it.by if it.do == "chill" else -it.by for it in own if it.do in ("chill", "health"))
    shaken = sum(-it.by for it in own if it.do == "sanity")
    miss = test.pool.chance_to_miss
    if worth.exposure.night and 0 < now["sanity"] - shaken <= worth.rules.recovery.hardship < now["sanity"]:
        return miss(1)
    return miss(now["health"] - hurt) - miss(now["health"]) if 0 < hurt < now["health"] else 0.0


def scene_value(worth: Valuation, scene: str) -> float:
    """Returns the value of an unopened scene, by the best choice that is sure to be open."""
    definition, goods = worth.content.scenes[scene], worth.view.goods
    values = (
        choice_value(worth, definition, way.choice, way.test.pool if way.test else None)
        for way in worth.api.ask(WaysThrough(scene, worth.lot))
        if way.open and all(goods.get(good, 0) >= n for good, n in way.cost.items())
    )
    return max(values, default=0.0)


def choose(worth: Valuation, asked: SceneQuestion) -> Advice:
    scene = worth.content.scenes[asked.scene]
    values = {
        it.choice: choice_value(worth, scene, it.choice, plan.test.pool if plan.test else None)
        for it, plan in worth.api.options()
        if isinstance(it, Choose)
    }
    best = max(values, key=values.__getitem__)
    value = values[best]
    # The planner opens no scene that is worth so little, so this cannot go round in a circle.
    if value < 0 and asked.chapter and not worth.worth_playing(scene_value(worth, asked.scene)):
        return Advice(Postpone(), Why.NOT_NOW)
    tempted = any(scene.is_cruel(it) and values[it] + worth.strategy.cruelty > value for it in values)
    why = Why.DECENT if tempted and not scene.is_cruel(best) else _reason(worth, scene, best, value)
    return Advice(Choose(best), why, value)


def _reason(worth: Valuation, scene: Scene, name: str, value: float) -> Why:
    """Returns a reason that speaks of a risk only if there is a roll, and of a price only if there is one."""
    choice = scene.choices[name]
    if scene.is_cruel(name):
        return Why.CRUEL
    if worth.view.last_night or any(it.do in _GOES_ON for it in choice.passed.effects):
        if choice.test:
            return Why.SUREST if choice.cost else Why.BEST_ODDS
        harms = any(worth.effects([it]) < 0 for it in choice.passed.effects)
        return Why.WORTH_PAYING if choice.cost or harms else Why.FREE_WAY
    if value < 0:
        return Why.LEAST_LOSS
    if choice.test:
        return Why.BEST_REWARD
    return Why.WORTH_PAYING if choice.cost else Why.SURE_GAIN if value else Why.NO_RISK
