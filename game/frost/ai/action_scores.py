"""Scores the actions that are open in this sector, in a neighbouring one, or anywhere."""

from collections.abc import Iterator

from game.city.clock import Phase
from game.frost.actions.craft import Craft
from game.frost.actions.explore import Explore
from game.frost.actions.heal import Heal
from game.frost.actions.investigate import Investigate
from game.frost.actions.light_fire import LightFire
from game.frost.actions.mend import Mend
from game.frost.actions.rest import Rest
from game.frost.actions.train import Train
from game.frost.actions.use_item import UseItem
from game.frost.ai import shelter
from game.frost.ai.places import Places, search
from game.frost.ai.scenes import scene_value
from game.frost.ai.strategy import Advice, Why
from game.frost.ai.valuation import INJURY, SICKNESS, Valuation
from game.frost.content.stats import Skill
from game.frost.preview import Exposure

_TRAINING: dict[Skill, float] = {
    "attention": 2.2,
    "knowledge": 2.4,
    "will": 2.4,
    "agility": 1.8,
    "social": 1.8,
}
_LOW_SKILL_BONUS = 0.3
"""Training is worth this much more for each level under 3."""
_NEARLY_WORN_OUT = 2
_CHAPTER_BONUS = 6.0
"""A chapter that is worth playing comes before a sector's other business."""
_COLLAPSED_ALLY = 8.0


def _chapters(worth: Valuation, lot: int, exposure: Exposure) -> Iterator[Advice]:
    view = worth.view
    for name in worth.journey.stories:
        story = view.stories[name]
        # A part that is won with another in tow would have to be left behind.
        if story.lot == lot == worth.journey.goal and story.ready:
            value = scene_value(
                worth.at(lot, exposure), worth.content.stories[name].chapters[story.chapter].scene
            )
            if worth.worth_playing(value) and not worth.rests_first:
                yield Advice(Investigate(name), Why.CHAPTER, max(0.0, value) + _CHAPTER_BONUS)


def _fire(worth: Valuation, lot: int, exposure: Exposure) -> Iterator[Advice]:
    if not worth.view.sectors[lot].fire and (value := shelter.own_fire_value(worth, exposure)):
        costs = shelter.burning_costs(worth)
        yield Advice(LightFire(min(costs, key=costs.__getitem__)), Why.FIRE, value)


def next_door(places: Places, lot: int, exposure: Exposure) -> Iterator[Advice]:
    """Yields each action that a neighbouring sector would offer."""
    worth = places.worth
    if worth.view.sectors[lot].searches:
        yield search(worth, lot)
    yield from _chapters(worth, lot, exposure)
    yield from _fire(worth, lot, exposure)
    yield from places.with_shelter(lot, exposure)


def here(places: Places) -> Iterator[Advice]:
    worth, view = places.worth, places.view
    if view.sectors[view.lot].searches and (plan := worth.legal(Explore())) and plan.test:
        yield search(worth, view.lot, plan.test.pool)
    offers = (
        *_chapters(worth, view.lot, view.exposure),
        *_fire(worth, view.lot, view.exposure),
        *places.with_shelter(view.lot, view.exposure),
    )
    yield from (it for it in offers if it.worth > 0 and worth.legal(it.command))


def anywhere(worth: Valuation) -> Iterator[Advice]:
    yield from _care(worth)
    yield from _gear(worth)
    lessons = [
        Advice(Train(name), Why.TRAIN, _TRAINING[name] + _LOW_SKILL_BONUS * (3 - skill.level))
        for name, skill in worth.view.skills.items()
        if not skill.trained and not skill.sick
    ]
    if lessons and worth.legal((lesson := max(lessons, key=lambda it: it.worth)).command):
        yield lesson


def _care(worth: Valuation) -> Iterator[Advice]:
    view, you = worth.view, worth.view.you
    if (plan := worth.legal(Rest())) and plan.exposure:
        allies = sum(not it.now["energy"] or it.now["sanity"] < 2 for it in view.allies)
        chill = worth.cold_cost(plan.exposure.short, night=False)
        yield Advice(Rest(), Why.REST, 1.2 * worth.goods_value(plan.gain) + 1.5 * allies - chill)
    if not view.goods.get("medicine"):
        return
    for patient in (you, *(it for it in view.allies if it.collapsed)):
        if (plan := worth.legal(Heal(patient.id))) and plan.test:
            pool, cured, mended = plan.test.pool, _COLLAPSED_ALLY, 0.0
            if patient is you:
                cured = worth.goods_value(plan.gain) + 1.4 * SICKNESS * ("sick" in view.statuses)
                mended = INJURY * bool(view.injuries)
            prizes = [
                cured * (hits >= pool.need) + mended * (hits >= worth.rules.injuries.mended_at)
                for hits in range(pool.dice + 1)
            ]
            value = worth.expected_value(pool, prizes) - worth.goods_cost(plan.cost)
            yield Advice(Heal(patient.id), Why.HEAL, value)


def _gear(worth: Valuation) -> Iterator[Advice]:
    view, content = worth.view, worth.content
    for name, left in view.uses_left.items():
        if left <= _NEARLY_WORN_OUT and (plan := worth.legal(Mend(name))):
            yield Advice(
                Mend(name), Why.MEND, 0.7 * worth.goods_cost({name: 1}) - worth.goods_cost(plan.cost)
            )
    for name, recipe in content.recipes.items():
        if all(view.goods.get(good, 0) >= count for good, count in recipe.parts.items()):
            made = content.items.get(recipe.makes)
            # A coat that is made into a better one is not missed.
            parts = {
                good: count
                for good, count in recipe.parts.items()
                if not (
                    made and made.worn and good in content.items and content.items[good].worn == made.worn
                )
            }
            stake = worth.goods_value({recipe.makes: recipe.count}) - worth.goods_cost(parts)
            if stake > 0.5 and (plan := worth.legal(Craft(name))) and plan.test:
                pool = plan.test.pool
                pace = min(1.0, pool.dice * pool.chance_of_a_die() / pool.need)
                yield Advice(Craft(name), Why.CRAFT, 0.8 * stake * pace)
    for name in () if view.acted else view.goods:
        use = content.items[name].use if name in content.items else None
        if use and (plan := worth.legal(UseItem(name))):
            # It takes both actions, a fire among them.
            cold = view.phase is Phase.EVENING or view.exposure.short
            other = 2.5 + (shelter.own_fire_value(worth, view.exposure) if cold else 0)
            yield Advice(
                UseItem(name),
                Why.USE,
                worth.effects(use.effects) - worth.goods_cost(dict(use.cost.items())) - other,
            )
