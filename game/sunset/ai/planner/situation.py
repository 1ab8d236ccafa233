"""Holds the prices and estimates that the planner works out from the view."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from game.city.clock import TURNS_A_DAY
from game.engine.commands import Command, Refusal
from game.engine.floats import float_sum
from game.engine.memo import Memo, cached_per_state
from game.engine.run import PlayerApi
from game.sunset.ai.planner.strategy import Strategy
from game.sunset.content.rules import Rules
from game.sunset.content.schema import Content
from game.sunset.content.stats import Resource
from game.sunset.preview import FightOdds, Preview
from game.sunset.rules.ambush_odds import WorstAmbush
from game.sunset.rules.searches import FULLY_SEARCHED
from game.sunset.squad import Squad
from game.sunset.view import AttackView, SurvivorView, View

_STRONGHOLDS = 2
_TOWARDS_A_WIN = 1.0
"""This is the least price of a resource while there is too little of it for an action that wins."""


class Situation:
    def __init__(self, api: PlayerApi[View, Preview], rules: Rules, strategy: Strategy) -> None:
        self.api, self.rules, self.strategy = api, rules, strategy
        self.view = api.view()
        self.content: Content = api.content
        self.memo: Memo = {}
        self.able = [each for each in self.view.survivors.values() if each.able]

    def uses(self, mechanism: str) -> bool:
        return mechanism != self.strategy.without

    def preview(self, command: Command) -> Preview | None:
        plan = self.api.plan(command)
        return None if isinstance(plan, Refusal) else plan

    def squad(self, people: Sequence[SurvivorView]) -> Squad:
        return Squad(self.view, self.content, self.rules, people)

    def stock(self, resource: Resource) -> int:
        return self.view.owned(resource)

    def ambush_price(self, command: Command) -> float:
        """Returns the mean price of the ambush that a command risks."""
        ambush = self.api.ask(WorstAmbush(plan)) if (plan := self.preview(command)) else None
        return self.strategy.death * ambush.death if ambush and self.strategy.wary else 0

    def fight_price(self, odds: FightOdds) -> float:
        """Returns the mean price of a fight, besides its time."""
        if not self.uses("pushes"):
            return self.strategy.death * (1 - odds.win) + self.prices["ammo"] * odds.ammo
        pushing = self.strategy.push * (odds.win_pushed - odds.win)
        return self.strategy.death * odds.death + pushing + self.prices["ammo"] * odds.ammo

    @property
    def turns_left_today(self) -> int:
        return TURNS_A_DAY - 1 - self.view.turn % TURNS_A_DAY

    @cached_property
    def attacks_tonight(self) -> list[AttackView]:
        view = self.view
        return [it for it in view.attacks if it.night == view.day and it.target in view.held]

    @cached_property
    def needs_defenders(self) -> bool:
        """Returns whether a wall may fall tonight if nobody is behind it."""
        return any(it.holds * 100 < self.strategy.safe_night for it in self.attacks_tonight)

    @cached_property
    def from_held(self) -> dict[int, int]:
        """Returns each lot's distance from a held building or, with none, from the survivors."""
        return self.view.footways.spread(self.view.held or self.view.squads())

    @cached_property
    def waits_for_army(self) -> bool:
        """Returns whether the goal is given up, or out of reach, so that it only means to survive."""
        view = self.view
        return self.strategy.most_held is not None or view.goal - len(view.held) > 2 * (
            view.army_day - view.day
        )

    @cached_property
    def expanding(self) -> bool:
        view = self.view
        wanted = self.strategy.most_held or view.goal + self.rules.night.roused_attacks
        if not (self.strategy.most_held or self.rules.goal.by_holding):
            wanted = len(view.lots)
        return len(view.held) < wanted and not (view.roused or (view.held and view.day + 1 >= view.army_day))

    @cached_property
    def strongholds(self) -> list[int]:
        """Returns the buildings on the border that are most worth walling high."""
        lots = self.view.lots
        walls = {
            lot: it.most + it.barricade for lot in self.view.held if (it := lots[lot].held) and it.border
        }
        return sorted(walls, key=lambda lot: -walls[lot])[:_STRONGHOLDS]

    @cached_property
    def enough(self) -> dict[Resource, float]:
        """Returns the stock of each resource above which the group is not short of it."""
        food = 4 * max(1.0, self.view.food_eaten - self.view.food_grown)
        usual = {"food": food, "medicine": 4, "ammo": 16, "materials": 10, "tools": 1, "fuel": 3}
        return {name: usual.get(name, 6) for name in self.content.resources}

    @cached_property
    def prices(self) -> dict[Resource, float]:
        """Returns the price of one more unit of each resource, which falls as the stock grows."""
        view = self.view

        def scarce(resource: Resource, dearest: float) -> float:
            return dearest / (1 + 3 * self.stock(resource) / self.enough[resource])

        infected = any(each.infection for each in view.survivors.values())
        prices = {name: scarce(name, 0.6) for name in self.content.resources} | {
            "food": scarce("food", 0.7),
            "medicine": scarce("medicine", 0.6 + infected),
            "ammo": scarce("ammo", 0.4),
            "materials": scarce("materials", 0.9),
            "tools": scarce("tools", 3.0),
            "fuel": scarce("fuel", 0.2),
        }
        short = [name for name, needed in self.content.needed_to_win.items() if self.stock(name) < needed]
        return prices | {name: max(prices[name], _TOWARDS_A_WIN) for name in short}

    def price(self, resources: Mapping[Resource, int]) -> float:
        return float_sum(self.prices[resource] * amount for resource, amount in resources.items())

    @cached_per_state
    def loot(self, lot: int) -> float:
        """Returns the likely worth of what is left in a building."""
        if lot in self.view.friendly_lots:
            return 0
        here = self.view.lots[lot]
        usual = self.content.buildings[here.kind]
        worth = float_sum(
            self.prices[resource] * sum(amounts) / 2 for resource, amounts in usual.resources.items()
        )
        worth += sum(usual.gear.values()) / 300
        return (
            self.strategy.loot * worth * (FULLY_SEARCHED - here.searched) / FULLY_SEARCHED
            + self.strategy.recruit * here.survivor
        )
