"""Puts a value on reserves, goods, tests and effects in the current view."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import pairwise

from game.city.clock import TURNS_A_DAY
from game.effects.vocabulary import EVERYONE, Effect
from game.engine.commands import Command, Refusal
from game.engine.floats import float_sum
from game.engine.run import PlayerApi
from game.frost.ai.schedule import pursued_ending, schedule_for
from game.frost.ai.strategy import Strategy
from game.frost.content.definitions import Boon, Crisis, Item
from game.frost.content.rules import Rules
from game.frost.content.schema import Content
from game.frost.content.stats import RESERVES, YOU, Purpose, Reserve, Skill
from game.frost.preview import Exposure, Preview
from game.frost.rolls import Pool
from game.frost.rules.boons import dice_from
from game.frost.view import View

DEATH, INJURY, SICKNESS, DEPRESSION, INSPIRATION = 120.0, 7.0, 5.0, 4.0, 2.5
EXHAUSTION = 4.0
_RESERVES: dict[Reserve, tuple[float, ...]] = {
    "health": (DEATH, 10, 5.5, 3.5, 2.5, 1.8, 1.5),
    "sanity": (DEATH, 8, 3.5, 2.2, 1.5, 1.2),
    "energy": (3.2, 2.0, 1.5, 1.1, 0.8, 0.6),
}
"""The worth of the first point, the second, and so on. The last stands for all the rest."""
_SANITY_IN_DESPAIR = (DEATH, 12, 6, 3, 1.8, 1.2)
"""These replace Sanity's values once a night can take more than it restores."""
_KEPT = {"medicine": (2, 3.0), "scrap": (5, 1.3), "leads": (9, 1.5), "ammo": (4, 1.2)}
"""How many are worth keeping, and the worth of each of those."""
_MEALS = (9.0, 6.5, 5.0, 3.5, 2.2, 1.4, 0.9)
_FIRES = (10.0, 7.5, 6.0, 4.5, 3.5, 3.0)
"""These are the worth of a stock's first night of Food or first fire, its second, and so on."""
_DIE_VALUES = {
    "explore": 4, "attention": 6, "cold": 3, "attack": 2, "dodge": 2, "agility": 4, "will": 4, "fire": 4,
    "despair": 3, "knock": 3,
}  # fmt: skip
_STAT_VALUES = {
    "warmth": 26, "night_warmth": 16, "fire_warmth": 10, "kindling": 10, "stride": 8, "forage": 10,
    "sleep": 6, "rest": 6, "hauling": 7, "snowshoes": 12, "surefoot": 3, "armour": 5, "nerve": 3, "damage": 3,
}  # fmt: skip
_COLD_STATS = ("warmth", "night_warmth", "fire_warmth", "kindling")
_EFFECTS = {
    "inspire": INSPIRATION, "exhaust": -EXHAUSTION, "depress": -DEPRESSION, "sicken": -SICKNESS, "train": 2,
    "ability": 5, "insight": 5, "actions": 1, "leave": -5, "fire": 1, "walls": 0.5, "cache": 3,
    "blizzard": -8, "relight": 15, "welcome": 1, "regard": 0.7, "rumour": 1, "block": -2, "evict": -3,
    "strip": -2, "darken": -2, "fit": 12, "close": -3,
}  # fmt: skip
_ENERGY_AT_THE_END = (3.2, 3.0, 3.0, 3.0, 2.5, 1.5)
"""These replace Energy's values within a day of the last night, where each point is a reroll."""
_ENERGY_FOR_LAST_NIGHT = 4
_HELPER = 6.5
"""This is the worth of one more reroll in the last night."""
_FIRST_ALLY = 14.0
"""This is the worth of making every night's despair 1 easier."""
_MOST_REROLLS = 4
_BARTER_POINT_VALUE = 0.12
"""What a point of barter value is worth."""


class Valuation:
    def __init__(self, api: PlayerApi[View, Preview], strategy: Strategy) -> None:
        self.api, self.strategy, self.view = api, strategy, api.view()
        self.content: Content = api.content
        self.rules: Rules = api.rules
        view = self.view
        self.lot, self.exposure = view.lot, view.exposure
        """Effects are valued as if they happened here, in this cold."""
        self.journey = view.journeys[pursued_ending(self.content, view)]
        self.schedule = schedule_for(view, self.journey)
        turns, slack = self.schedule.turns, self.schedule.slack
        self.turn = max(4.0, min(9.0, 6.5 - 10 * slack / (turns + 6)))
        """This is the worth of being one turn further on. It is never low, since later days are colder."""
        self.out_of_time = view.days_left * TURNS_A_DAY - view.turn % TURNS_A_DAY <= self.journey.walk + 3
        self.cannot_wait = self.out_of_time or view.days_left <= 4 or not (view.you.fed or view.food_days)
        """Waiting to get stronger would do no good."""
        self.rested = all(now >= min(view.you.most[it] - 1, 4) for it, now in view.you.now.items())
        self.snowed_in = view.forecast[0].blizzard and not view.walks_in_blizzards
        self.fire_wood = view.forecast[0].fire_wood(self.rules.fire, view.stats.get("kindling", 0))
        self._game_left = min(1.0, 0.1 + turns / 25)
        """This share of the game is left. It scales the value of lasting things."""
        self._points = dict(_RESERVES)
        if view.forecast[0].pick(self.rules.despair.difficulty) > 1:
            self._points["sanity"] = _SANITY_IN_DESPAIR
        ends_soon = turns <= TURNS_A_DAY and not view.last_night
        last, *others = _ENERGY_AT_THE_END if ends_soon else _RESERVES["energy"]
        self._points["energy"] = (last + EXHAUSTION * ("exhausted" not in view.statuses), *others)
        self._next: dict[str, float] = {}
        self._pools: dict[tuple[Skill, Purpose, int], Pool] = {}
        self._colds: dict[tuple[int, bool], float] = {}

    def at(self, lot: int, exposure: Exposure | None = None) -> "Valuation":
        """Returns this valuation for a scene in another sector."""
        there = copy(self)
        there.lot, there.exposure = lot, exposure or self.exposure
        return there

    def worth_playing(self, value: float) -> bool:
        """Returns whether to play a chapter of this value now, and not wait to be stronger."""
        view = self.view
        if value > 0 or self.cannot_wait or self.rested:
            return True
        fire = view.goods.get("wood", 0) >= self.fire_wood and not view.sectors[view.lot].fire
        mends = "sick" not in view.statuses and view.tonight.short <= fire * self.rules.fire.given
        return value > -DEATH / 6 and view.you.now["energy"] >= 2 and not mends

    @cached_property
    def rests_first(self) -> bool:
        """Returns whether a night's sleep before the last night is needed, and can be afforded."""
        view = self.view
        spare = view.goods.get("food", 0) - self.journey.needs.get("food", 0)
        bearable = view.tonight.short <= 2 and not any(day.blizzard for day in view.forecast[:2])
        tired = view.you.now["energy"] < min(_ENERGY_FOR_LAST_NIGHT, view.you.most["energy"] - 1)
        return (
            len(self.journey.tasks) == 1
            and tired
            and spare >= view.meals
            and bearable
            and not self.cannot_wait
        )

    def legal(self, command: Command) -> Preview | None:
        plan = self.api.plan(command)
        return None if isinstance(plan, Refusal) else plan

    def loss(self, reserve: Reserve, amount: int) -> float:
        now, points = self.view.you.now[reserve], self._points[reserve]
        return float_sum(points[min(point, len(points) - 1)] for point in range(max(0, now - amount), now))

    @cached_property
    def _reroll_costs(self) -> list[float]:
        """Returns the price of each reroll of one die that could be had, cheapest first."""
        view, style = self.view, self.strategy.rerolls
        energy = 0 if style == "no_energy" else view.you.now["energy"]
        costs = [self.loss("energy", nth + 1) - self.loss("energy", nth) for nth in range(energy)]
        costs += [_KEPT["leads"][1]] * view.goods.get("leads", 0)
        costs += [_ENERGY_AT_THE_END[-1]] * len(view.last_night.helpers if view.last_night else ())
        return [] if style == "never" else sorted(costs)[:_MOST_REROLLS]

    def expected_value(self, pool: Pool, prizes: Sequence[float]) -> float:
        """Returns the mean prize of a test that gives `prizes[n]` for n successes, with rerolls that pay."""
        each = pool.chance_of_a_die()
        values = [prizes[min(hits, len(prizes) - 1)] for hits in range(pool.dice + 1)]
        final = values
        for cost in reversed(self._reroll_costs):
            values = [
                max(final[hits], now + each * (more - now) - cost)
                for hits, (now, more) in enumerate(pairwise(values))
            ] + values[-1:]
        return float_sum(pool.chance_of_exactly(hits) * value for hits, value in enumerate(values))

    def gain(self, reserve: Reserve, amount: int) -> float:
        you, points = self.view.you, self._points[reserve]
        top = min(you.most[reserve], you.now[reserve] + amount)
        return float_sum(points[min(point, len(points) - 1)] for point in range(you.now[reserve], top))

    def expected_loss(self, pool: Pool, reserve: Reserve = "health") -> float:
        """Returns the mean cost of a test in which each missing success takes 1 of a reserve."""
        return float_sum(
            pool.chance_to_miss(lost) * (self.loss(reserve, lost) - self.loss(reserve, lost - 1))
            for lost in range(1, pool.need + 1)
        )

    def cold_harm(self, missing: int, *, night: bool) -> float:
        """Returns the cost of failing a test against the cold by this many successes."""
        if missing <= 0:
            return 0.0
        harm = self.loss("health", missing) + 1.5 * len(self.view.allies) + night * self.loss("sanity", 1)
        harm += SICKNESS * (missing >= self.rules.cold.sick_at)
        return harm + INJURY * self._game_left * (missing >= self.rules.injuries.loss)

    def cold_cost(self, short: int, *, night: bool) -> float:
        """Returns the mean cost of ending a turn this far short of warmth."""
        if short <= 0 or not self.strategy.minds_cold:
            return 0.0
        if (short, night) not in self._colds:
            pool = self.pool("will" if night else "agility", "cold", short)
            prizes = [-self.cold_harm(short - hits, night=night) for hits in range(short + 1)]
            unrested = night * (1.5 + self.gain("health", 1) + self.gain("sanity", 1))
            self._colds[short, night] = unrested - self.expected_value(pool, prizes)
        return self._colds[short, night]

    @cached_property
    def ice_cost(self) -> float:
        """Returns the mean cost of crossing the ice with the present load."""
        rules = self.rules.cold
        if self.view.stats.get("surefoot", 0) > 0:
            return 0.0
        pool = self.pool("agility", "ice", rules.ice_hauling if self.view.load else rules.ice)
        fall = self.loss("health", rules.ice_harm) + INJURY * (rules.ice_harm >= self.rules.injuries.loss)
        return -self.expected_value(pool, [-fall] * pool.need + [0])

    def relief(self, skill: Skill) -> float:
        """Returns the value of passing a test of this skill, if that would end Exhausted or Depressed."""
        return EXHAUSTION * (self.view.skills[skill].on > self.rules.dice.succeeds_on)

    def despair_cost(self) -> float:
        """Returns the mean cost of the coming night's despair test."""
        if not (test := self.view.despair):
            return 0.0
        depressed = test.pool.chance_to_miss(self.rules.despair.depressed_at)
        return self.expected_loss(test.pool, "sanity") + depressed * DEPRESSION

    def pool(self, skill: Skill, purpose: Purpose, need: int) -> Pool:
        """Estimates the dice of a test that cannot be previewed yet, without items that need a hand."""
        view, key = self.view, (skill, purpose, need)
        if key not in self._pools:
            dice = sum(dice_from(self.content.owners[it.owner], (skill, purpose)) for it in view.working)
            own = view.skills[skill]
            need = self.rules.hardening.applied(purpose, need, view.forecast[0].level)
            self._pools[key] = Pool(max(1, own.level + own.trained - own.sick + dice), own.on, need)
        return self._pools[key]

    def unit_value(self, good: str, nth: int) -> float:
        """Returns the value of owning an nth unit of the good."""
        view, floor = self.view, self.content.goods[good].value * _BARTER_POINT_VALUE * self._game_left
        if good in self.content.items:
            return max(floor, self._item(good, self.content.items[good])) if nth == 1 else floor
        days, need = min(view.days_left, 2 + self.schedule.turns / 2.5), self.journey.needs.get(good, 0)
        if good == "food" and need:  # Some of it will be eaten on the way.
            need += view.meals * min(3, self.journey.walk // TURNS_A_DAY + 1)
        wanted = (1.7 - self._game_left) * self.content.goods[good].value if nth <= need else floor
        if good == "medicine" and nth == 1 and "sick" in view.statuses:
            return max(wanted, SICKNESS)
        if good == "food" and (nights := (nth - 1) // max(1, view.meals)) < days + need:
            return max(wanted, _MEALS[min(nights, len(_MEALS) - 1)])
        if good in ("wood", "fuel") and self.strategy.minds_cold:
            return max(wanted, self._firewood(good, nth, days))
        if good in _KEPT and nth <= _KEPT[good][0]:
            armed = good != "ammo" or any(good in it.burns for it in self._owned())
            return max(wanted, _KEPT[good][1] * armed)
        return wanted

    def _firewood(self, good: str, nth: int, days: float) -> float:
        """Returns the value of an nth unit of Wood or Fuel, as its share of a fire in the deep winter."""
        rules, view = self.rules.fire, self.view
        wood = max(1, max(rules.wood) - view.stats.get("kindling", 0))
        logs = nth - 1 if good == "wood" else view.goods.get("wood", 0)
        cans = nth - 1 if good == "fuel" else view.goods.get("fuel", 0)
        fires = logs // wood + max(0, cans - self.journey.needs.get("fuel", 0)) // max(1, rules.fuel)
        if fires > days:
            return 0.0
        return _FIRES[min(fires, len(_FIRES) - 1)] / (wood if good == "wood" else max(1, rules.fuel))

    def ally(self, name: str) -> float:
        """Returns the value of an ally's joining, less their keep."""
        ally = self.content.allies[name]
        keep = ally.eats * self.schedule.turns / TURNS_A_DAY * 2.2
        comfort = _FIRST_ALLY * self.rules.despair.alone * (not self.view.allies) * self._game_left
        return 1.5 * self.boon(ally) + ally.reserves["health"] / 2 + comfort + _HELPER - keep

    def next_unit_value(self, good: str) -> float:
        if good not in self._next:
            self._next[good] = self.unit_value(good, self.view.goods.get(good, 0) + 1)
        return self._next[good]

    def goods_value(self, goods: Mapping[str, int]) -> float:
        total = 0.0
        for good, count in goods.items():
            if good in RESERVES:
                total += self.gain(good, count)
            else:
                have = self.view.goods.get(good, 0)
                total += float_sum(self.unit_value(good, have + nth) for nth in range(1, count + 1))
        return total

    def goods_cost(self, goods: Mapping[str, int]) -> float:
        total = 0.0
        for good, count in goods.items():
            if good in RESERVES:
                total += self.loss(good, count)
            else:
                have = self.view.goods.get(good, 0)
                total += float_sum(self.unit_value(good, have - nth) for nth in range(min(count, have)))
        return total

    def find_value(self, table: Mapping[str, int]) -> float:
        """Returns the mean value of one good drawn from a table of weights."""
        return float_sum(weight * self.next_unit_value(good) for good, weight in table.items()) / max(
            1, sum(table.values())
        )

    def boon(self, boon: Boon) -> float:
        dice = float_sum(
            _DIE_VALUES.get(tag, 0.7) * count for tag, count in boon.dice.items() if self._counts(tag)
        )
        stats = sum(_STAT_VALUES.get(stat, 1) * by for stat, by in boon.grants.items() if self._counts(stat))
        reroll = (1.5 if boon.reroll.spent or boon.reroll.cost else 5) if boon.reroll else 0
        return ((dice + stats) * (0.6 if boon.when else 1) + reroll + 3 * len(boon.after)) * self._game_left

    def _counts(self, what: str) -> bool:
        return self.strategy.minds_cold or (what != "cold" and what not in _COLD_STATS)

    def _owned(self) -> list[Item]:
        return [self.content.items[good] for good in self.view.goods if good in self.content.items]

    def _item(self, name: str, item: Item) -> float:
        if item.heavy:
            return 0.0
        rivals = [
            self.boon(other)
            for other in self._owned()
            if other is not item
            and (
                other.worn == item.worn if item.worn else item.hands and other.dice.keys() & item.dice.keys()
            )
        ]
        usable = all(good == name or self.view.goods.get(good) for good in item.burns)
        worth = (
            (self.boon(item) - max(rivals, default=0)) * (1 if usable else 0.2) * (0.4 if item.burns else 1)
        )
        if item.use:
            worth += 2.0 if item.use.spent else 4 * self._game_left
        return worth

    def effects(self, effects: Sequence[Effect]) -> float:
        return float_sum(map(self._effect, effects))

    def _effect(self, effect: Effect) -> float:
        do, by, view = effect.do, effect.by, self.view
        if do == "chill":
            do, by = "health", -by
        if do in RESERVES:
            own = self.gain(do, by) if by > 0 else -self.loss(do, -by)
            allies = len(view.allies) if effect.who == EVERYONE else effect.who != YOU
            return own * (effect.who in (YOU, EVERYONE)) + 0.6 * by * allies
        if do in ("resource", "item"):
            return (
                self.goods_value({effect.id or "": by})
                if by > 0
                else -self.goods_cost({effect.id or "": -by})
            )
        if do == "spawn":
            enemy = self.content.enemies[effect.id or ""]
            hurt = self.loss("health", -(-enemy.attack * enemy.health // 3)) + enemy.horror
            return -by * hurt * (0.8 if effect.where == "here" else 0.2)
        if do == "end":
            return 10 * DEATH if self.content.wins(effect.id or "") else -10 * DEATH
        if do == "advance":
            ours = effect.id in self.journey.stories
            return (DEATH / 2 if self.cannot_wait else 2 * self.turn + 3 * view.forecast[0].level + 3) * ours
        if do == "cure":
            return SICKNESS * ("sick" in view.statuses)
        if do == "ally":
            return self.ally(effect.id or "") + self.strategy.kindness
        if do == "rob":
            return -self.strategy.robbery - 2 * len(view.allies)
        if do == "help":
            return _HELPER + self.strategy.kindness + self._later_stays()
        if do in ("resolve", "abandon"):
            return self._errand() * (do == "resolve")
        return _EFFECTS.get(do, 0.0) * by

    def _later_stays(self) -> float:
        """Returns the value of the gift and the shelter here, as far as the road leads past them again."""
        view = self.view
        away = view.map.ways.distances(self.lot)
        passes = sum(away[lot] <= 2 for lot in {task.lot for task in self.journey.tasks[1:]})
        gifts = (
            self.content.households[name].gift for name, it in view.households.items() if it.lot == self.lot
        )
        return min(2, passes) * 1.5 + (0.7 if passes else 0.3) * float_sum(map(self.effects, gifts))

    def _errand(self) -> float:
        """Returns the value of answering the crisis or the wish here: its helper, and what is not lost."""
        for key, errand in self.view.errands.items():
            if errand.lot == self.lot and not errand.outcome:
                definition = self.content.errands[key]
                saved = self.strategy.kindness - 0.4 * self._game_left * self.effects(definition.lapse)
                if isinstance(definition, Crisis):
                    return saved + _HELPER * bool(definition.saves) + max(0.0, -self.boon(definition))
                doubts = any(
                    f"allies.{it.ally}" == key and it.regard <= self.rules.allies.wish
                    for it in self.view.allies
                )
                return saved + (_FIRST_ALLY * self._game_left if doubts else _HELPER)
        return 0.0
