"""Holds a bot's strategy, and the prices and estimates that it works out from the view.

The unit of every price is one action point of a whole team.
"""

from functools import cached_property

from msgspec import Struct

from game.city.clock import TURNS_A_DAY
from game.engine.commands import Command, Refusal
from game.engine.floats import float_sum
from game.engine.memo import Memo, cached_per_state
from game.engine.run import PlayerApi
from game.sunset.content.rules import Rules
from game.sunset.content.schema import Content
from game.sunset.content.stats import Resource
from game.sunset.preview import Preview
from game.sunset.squad import Squad
from game.sunset.state import DAYS_A_WEEK
from game.sunset.view import SurvivorView, View

_LAST_STAND_BUILDINGS = 3
_PERKS = ("quick_look", "pied_piper", "fortifier", "salvager", "felt_hammer", "sergeant", "bedside_manner")


class Strategy(Struct, frozen=True):
    defeat: float = 10.0
    """The price of a lost fight."""
    least_odds: float = 0.0
    """It starts no fight with a lower chance."""
    wary: bool = True
    """Whether it heeds odds, noise and the night at all."""
    hurries: bool = False
    """It never gives the goal up, keeps no standing teams, and keeps its Technicians from the walls."""
    days_a_building: float | None = None
    """It resigns a run that is slower than this."""
    loot_weight: float = 1.0
    """The weight of a building's loot and yields, against how soon it can be captured."""
    recruit: float = 4.0
    """The worth of one more survivor."""
    near_recruit_value: float = 0.0
    """The worth of a building next to where someone is known to be waiting."""
    perks: tuple[str, ...] = _PERKS
    """The perks that it prefers to a skill level that unlocks nothing."""
    rearms: bool = False
    """It restores a weapon as soon as a fighter has none, and not only in spare time."""
    compactness: float = 0.8
    """The worth of one street fewer to guard."""
    safe_night: float = 0.93
    """It prepares for an attack that is less likely than this to be stopped."""
    finish_chance: float | None = None
    """It works a capture with the fewest who are this likely to finish it, and not with everyone."""
    night_death_cost: float | None = None
    """The cost of a death at night, in buildings. With None it takes the game's suggestions."""
    spare_fight_odds: float | None = None
    """With time to spare, it fights the last of a lot's dead by hand if the odds are this good."""
    cures_at: int = 20
    """The Infection at which it stops for an operation."""
    spare_fuel: int = 3
    top_materials_price: float = 1.2
    top_ammo_price: float = 0.6
    scene_recruit_value: float = 5.0
    waits: bool = False
    """It waits for the army from the first day."""
    without: str | None = None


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

    def squad(self, people: list[SurvivorView]) -> Squad:
        return Squad(self.view, self.content, self.rules, people)

    def stock(self, resource: Resource) -> int:
        return self.view.stock.resources.get(resource, 0)

    @property
    def turns_left_today(self) -> int:
        return TURNS_A_DAY - 1 - self.view.turn % TURNS_A_DAY

    @cached_property
    def from_held(self) -> dict[int, int]:
        return self.view.footways.spread(self.view.held)

    @cached_property
    def expanding(self) -> bool:
        wanted = len(self.view.held) < _LAST_STAND_BUILDINGS if self.waits_for_army else True
        return wanted and any(each.stats.get("captures") for each in self.able)

    @cached_property
    def waits_for_army(self) -> bool:
        """Returns whether the bot has given up the goal, and only means to survive."""
        days_left = self.rules.night.siege_from - self.view.day
        hopeless = self.view.goal - len(self.view.held) > 2 * days_left
        return self.strategy.waits or (hopeless and not self.strategy.hurries)

    @cached_property
    def last_stand_lots(self) -> list[int]:
        """Returns the best fortified buildings, which it defends while it waits for the army."""
        lots = self.view.lots
        walls = {lot: held.most + held.barricade for lot in self.view.held if (held := lots[lot].held)}
        return sorted(walls, key=lambda lot: -walls[lot])[:_LAST_STAND_BUILDINGS]

    @property
    def week(self) -> int:
        return (self.view.day - 1) // DAYS_A_WEEK

    @cached_property
    def prices(self) -> dict[Resource, float]:
        """Returns the price of one more unit of each resource, which falls as the stock grows."""
        view = self.view

        def scarce(resource: Resource, dearest: float, enough: float) -> float:
            return dearest / (1 + 3 * self.stock(resource) / enough)

        shortfall = max(1.0, view.food_eaten - view.food_grown)
        return {
            "food": scarce("food", 1.0, 3 * shortfall),
            "medicine": scarce("medicine", 1.2, 4),
            "ammo": scarce("ammo", self.strategy.top_ammo_price, 14),
            "materials": scarce(
                "materials", *((1.8, 70) if self.waits_for_army else (self.strategy.top_materials_price, 8))
            ),
            "tools": scarce("tools", 4.0, 1),
            "fuel": scarce("fuel", 0.5, 3),
        }

    def price(self, resources: dict[Resource, int]) -> float:
        return float_sum(self.prices[resource] * amount for resource, amount in resources.items())

    def cleared(self, lot: int) -> bool:
        """Returns whether the lot is safe enough to capture, once any noise has faded."""
        here = self.view.lots[lot]
        return here.enemies is not None and here.danger[1] - here.noise <= self.rules.capture.most_danger

    def enemies_on(self, lot: int) -> tuple[str, ...]:
        """Returns the enemies last seen on the lot, or else a guess from its danger."""
        here = self.view.lots[lot]
        if here.enemies is not None:
            return here.enemies
        kind = self.content.commonest_enemy
        return (kind,) * (sum(here.danger) // 2 // self.content.enemies[kind].threat + 1)

    @cached_per_state
    def loot(self, lot: int) -> float:
        """Returns the likely value of what is left in a building."""
        here = self.view.lots[lot]
        usual = self.content.buildings[here.kind]
        worth = float_sum(
            self.prices[resource] * sum(amounts) / 2 for resource, amounts in usual.resources.items()
        )
        worth += sum(usual.gear.values()) / 200
        return (
            self.strategy.loot_weight * worth * (100 - here.searched) / 100
            + self.strategy.recruit * here.survivor
        )
