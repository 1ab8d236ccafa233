"""Defines the numbers of The Long Frost. assets/frost/rules.toml explains each one."""

from typing import Annotated

from pydantic import Field

from game.city.definitions import Range
from game.content.model import Count, Percent, Positive, Ref, Table
from game.effects.scenes import Moods
from game.frost.content.definitions import GoodId, Goods, Level, Small
from game.frost.content.stats import Purpose, RerollReach, Reserve
from game.frost.content.story import SceneId, SiteId

Face = Annotated[int, Field(ge=2, le=6)]
# A number for each level of cold. The last stands for any level beyond.
ByCold = Annotated[list[Positive], Field(min_length=1)]
SmallByCold = Annotated[list[Small], Field(min_length=1)]
Markup = Annotated[int, Field(ge=0, le=1000)]


def at_level(numbers: list[int], level: int) -> int:
    return numbers[max(1, min(level, len(numbers))) - 1]


class Creation(Table):
    skill_points: Positive
    skill: Range
    reserve_points: Positive
    reserve: Range


class Dice(Table):
    succeeds_on: Face
    inspired_on: Face
    hindered_on: Face
    energy: Positive
    ally_energy: Count
    lead: RerollReach
    training: Small
    sickness: Small


class Hardening(Table):
    tests: list[Purpose]
    by: SmallByCold
    most: Level

    def applied(self, purpose: Purpose, need: int, cold: int) -> int:
        return max(need, min(self.most, need + at_level(self.by, cold))) if purpose in self.tests else need


class Injuries(Table):
    loss: Positive
    left: Count
    mended_at: Level


class Gear(Table):
    mending: Goods


class LastNight(Table):
    lost_at: Positive
    reroll: RerollReach


class Start(Table):
    goods: dict[GoodId, Count]
    waiting: Count
    sites_apart: Count
    enemies: Annotated[int, Field(ge=0, le=100)]


class Turn(Table):
    actions: Positive
    free_moves: Count
    move_energy: ByCold
    overloaded: Positive
    sight: Small


class Weather(Table):
    great_frost: Annotated[int, Field(ge=2, le=200)]
    colder_on: list[Positive]
    drift: Count
    night: Small
    blizzard: Small
    blizzards: list[Range]
    forecast: Count


class Cold(Table):
    sick_at: Positive
    most_walls: Small
    ice: Level
    ice_hauling: Level
    ice_harm: Count


class Fire(Table):
    wood: ByCold
    fuel: Positive
    bare: Level
    most: Level
    given: Level


class Despair(Table):
    difficulty: SmallByCold
    alone: Small
    depressed_at: Positive
    inspires_at: Level

    def extra_difficulty(self, allies: int) -> int:
        return 0 if allies else self.alone


class Households(Table):
    named: Count
    last_days: Range
    count: Count
    difficulty: Level
    gifts: Small
    larder: Annotated[Goods, Field(min_length=1)]
    fire: Level


class Crises(Table):
    days: Range
    chance: Percent


class Allies(Table):
    regard: Positive
    most_regard: Positive
    wish_after: Count
    wish: Count


class Recovery(Table):
    meal: Count
    hunger: Count
    warm_night: dict[Reserve, Count]
    cold_night: dict[Reserve, Count]
    hardship: Count
    grief: Count
    rest: dict[Reserve, Count]
    heal: Count
    heal_medicine: Positive
    heal_difficulty: Level
    collapses_at: Count


class Exploring(Table):
    finds: Annotated[list[Small], Field(min_length=1)]
    buried: SmallByCold
    failed_share: Percent
    difficulty: Level
    locked_difficulty: Level
    locked_finds: Small
    prize_at: Level
    prizes: Goods
    cache_finds: Small
    cache: Annotated[Goods, Field(min_length=1)]

    def finds_on_failure(self, finds: int) -> int:
        return finds * self.failed_share // 100


class Enemies(Table):
    arrive: Percent
    most: Count
    arrive_at: Range
    prowl: Percent
    fire_draws: Count
    hardest_attack: Level
    shaken_off: Count


class Barter(Table):
    difficulty: Level
    passed: Markup
    failed: Markup

    def markup(self, discount: int, *, passed: bool) -> int:
        return max(0, (self.passed if passed else self.failed) - discount)


class Pacing(Table):
    exploring: Percent
    night: Percent
    strained_at: Count
    safe_food_days: Count
    strained: Moods
    steady: Moods
    safe: Moods
    madness: SceneId
    insight: Positive


class Leaving(Table):
    story: Annotated[str, Ref("stories")]
    site: SiteId
    load: Goods
    each_ally: Goods


class Rules(Table):
    creation: Creation
    dice: Dice
    hardening: Hardening
    injuries: Injuries
    gear: Gear
    last_night: LastNight
    start: Start
    turn: Turn
    weather: Weather
    cold: Cold
    fire: Fire
    despair: Despair
    households: Households
    crises: Crises
    allies: Allies
    recovery: Recovery
    exploring: Exploring
    enemies: Enemies
    barter: Barter
    pacing: Pacing
    leaving: Leaving
