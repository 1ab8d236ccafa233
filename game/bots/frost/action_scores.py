"""Scores the actions that are open in this sector, in a neighbouring one, or anywhere."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from game.bots.frost import shelter
from game.bots.frost.barter import best_swap
from game.bots.frost.valuation import Valuation
from game.bots.frost.visits import errand_value, visit_value
from game.city.clock import Phase
from game.engine.commands import Command, Refusal
from game.frost.actions.answer import Answer
from game.frost.actions.barter import Haggle
from game.frost.actions.craft import Craft
from game.frost.actions.explore import Explore
from game.frost.actions.heal import Heal
from game.frost.actions.investigate import Investigate
from game.frost.actions.invite import Invite
from game.frost.actions.knock import Knock
from game.frost.actions.light_fire import LightFire
from game.frost.actions.mend import Mend
from game.frost.actions.rest import Rest
from game.frost.actions.train import Train
from game.frost.actions.use_item import UseItem
from game.frost.content.stats import Skill
from game.frost.preview import Exposure, Preview
from game.frost.rolls import chance_of

_TRAINING: dict[Skill, float] = {
    "attention": 1.6,
    "knowledge": 1.5,
    "will": 1.5,
    "agility": 1.3,
    "social": 1.2,
}
_LOW_SKILL_BONUS = 0.4
"""Training is worth this much more for each level under 3."""
_NEARLY_WORN_OUT = 2
_CHAPTER_VALUE = 20.0
_FIRST_ALLY_VALUE = 10.0
"""What it is worth to make every night's despair 1 easier."""


class ScoredAction(Struct, frozen=True):
    worth: float
    command: Command
    stake: float = 0.0
    """The value that depends on passing its test."""


class ActionScorer:
    def __init__(
        self, worth: Valuation, plan: Callable[[Command], Preview | Refusal], traded: set[tuple[int, int]]
    ) -> None:
        self.worth, self.view, self.content = worth, worth.view, worth.content
        self._plan, self._traded = plan, traded

    def legal(self, command: Command) -> Preview | None:
        plan = self._plan(command)
        return None if isinstance(plan, Refusal) else plan

    def search_odds(self, lot: int) -> float:
        sector, rules = self.view.sectors[lot], self.worth.rules.exploring
        if self.content.buildings[sector.kind].locked and not sector.cache:
            return self.worth.pool("attention", "force", rules.locked_difficulty).chance()
        return self.worth.pool("attention", "explore", rules.difficulty).chance()

    def _search(self, lot: int, finds: int, odds: float) -> ScoredAction:
        sector, rules = self.view.sectors[lot], self.worth.rules.exploring
        each = 0.85 * self.worth.find_value(
            rules.cache if sector.cache else self.content.buildings[sector.kind].finds
        )
        sure = finds * rules.failed_share // 100
        stake = each * (finds - sure)
        return ScoredAction(each * sure + odds * stake, Explore(), stake)

    def trade_value(self, lot: int) -> float:
        for name, stall in self.view.stalls.items():
            if stall.lot == lot and (self.view.day, lot) not in self._traded:
                stock = self.content.traders[name].stock if stall.stock is None else stall.stock
                return 1.5 * best_swap(self.worth, stock, self.worth.rules.barter.passed)[0]
        return 0.0

    def _ally_value(self, lot: int) -> float:
        if lot not in self.view.strangers:
            return 0.0
        ally, worth = self.content.allies[self.view.strangers[lot]], self.worth
        keep = ally.eats * worth.schedule.turns / 3 * worth.next_unit_value("food") * 0.6
        comfort = _FIRST_ALLY_VALUE * worth.rules.despair.alone * (not self.view.allies)
        return 1.5 * worth.boon(ally) + ally.reserves["health"] + comfort - keep

    def _chapters(self, lot: int, goal: int) -> list[str]:
        view, journey = self.view, self.worth.journey
        due = [
            story for story in journey.stories if view.stories[story].lot == lot and view.stories[story].ready
        ]
        now, pressed = view.you.now, self.worth.schedule.slack < 6 and view.days_left < 6
        fit = min(now["health"], now["sanity"]) > 2 and (now["energy"] or "exhausted" not in view.statuses)
        return due if (fit or pressed) and lot == goal else []

    def next_door(self, lot: int, exposure: Exposure, goal: int) -> Iterator[float]:
        """Yields the value of each action that a neighbouring sector would offer."""
        sector = self.view.sectors[lot]
        if not self.view.actions:
            return
        search = self._search(lot, sector.finds, self.search_odds(lot)).worth if sector.searches else 0
        values = (
            *(search * share for share in (1, 0.6)[: sector.searches]),
            _CHAPTER_VALUE * bool(self._chapters(lot, goal)),
            0 if sector.fire else shelter.own_fire_value(self.worth, exposure),
            shelter.knock_value(self.worth, exposure) if sector.household else 0,
            self.trade_value(lot),
            errand_value(self.worth, lot),
            visit_value(self.worth, lot, exposure),
            self._ally_value(lot) / 2,
        )
        yield from (value for value in values if value > 0)

    def here(self, goal: int) -> Iterator[ScoredAction]:
        worth, view, lot = self.worth, self.view, self.view.lot
        for story in self._chapters(lot, goal):
            if self.legal(Investigate(story)):
                yield ScoredAction(_CHAPTER_VALUE, Investigate(story))
        if view.sectors[lot].searches and (plan := self.legal(Explore())) and plan.roll:
            yield self._search(lot, plan.finds, plan.roll.chance())
        if (profit := self.trade_value(lot)) and self.legal(Haggle()):
            yield ScoredAction(profit, Haggle(), profit / 2)
        if (company := self._ally_value(lot)) > 0 and self.legal(Invite()):
            yield ScoredAction(0.7 * company, Invite(), company)
        if (need := errand_value(worth, lot)) and self.legal(Answer()):
            yield ScoredAction(need, Answer())
        if (visit := visit_value(worth, lot, view.exposure)) and self.legal(Knock()):
            yield ScoredAction(visit, Knock())
        if view.sectors[lot].household:
            yield ScoredAction(shelter.knock_value(worth, view.exposure), Knock())
        if not view.sectors[lot].fire and (fire := shelter.own_fire_value(worth, view.exposure)):
            costs = shelter.burning_costs(worth)
            yield ScoredAction(fire, LightFire(min(costs, key=costs.__getitem__)))

    def anywhere(self) -> Iterator[ScoredAction]:
        worth, view, you = self.worth, self.view, self.view.you
        tired = you.most["energy"] - you.now["energy"] - (view.phase is Phase.EVENING)
        if tired > 0 and (plan := self.legal(Rest())) and plan.exposure:
            yield ScoredAction(1.3 * worth.goods_value(plan.gain) - worth.cold_cost(plan.exposure), Rest())
        if view.goods.get("medicine") and (plan := self.legal(Heal(you.id))) and plan.roll:
            stake = worth.goods_value(plan.gain) + 7 * ("sick" in view.statuses)
            if view.injuries and plan.test:
                pool = plan.test.pool
                stake += 10 * chance_of(worth.rules.injuries.mended_at, pool.dice, pool.on)
            yield ScoredAction(
                max(0.7, plan.roll.chance()) * stake - worth.goods_cost(plan.cost), Heal(you.id), stake
            )
        for name, left in view.uses_left.items():
            if left <= _NEARLY_WORN_OUT and (plan := self.legal(Mend(name))):
                yield ScoredAction(
                    0.6 * worth.goods_cost({name: 1}) - worth.goods_cost(plan.cost), Mend(name)
                )
        lessons = [
            ScoredAction(_TRAINING[name] + _LOW_SKILL_BONUS * (3 - skill.level), Train(name))
            for name, skill in view.skills.items()
            if not skill.trained and not skill.sick
        ]
        if lessons and self.legal((lesson := max(lessons, key=lambda it: it.worth)).command):
            yield lesson
        for name, recipe in self.content.recipes.items():
            if all(view.goods.get(good, 0) >= count for good, count in recipe.parts.items()):
                stake = worth.goods_value({recipe.makes: recipe.count}) - worth.goods_cost(recipe.parts)
                if stake > 0.5 and (plan := self.legal(Craft(name))) and plan.test:
                    pool = plan.test.pool
                    pace = min(1.0, pool.dice * pool.chance_of_a_die() / pool.need)
                    yield ScoredAction(0.8 * stake * pace, Craft(name), min(stake, 2.5))
        for name in () if view.acted else view.goods:
            use = self.content.items[name].use if name in self.content.items else None
            if use and self.legal(UseItem(name)):
                # It takes both actions, the evening's fire among them.
                other = 2 + (
                    shelter.own_fire_value(worth, view.exposure) if view.phase is Phase.EVENING else 0
                )
                yield ScoredAction(worth.effects(use.effects) - other, UseItem(name))
