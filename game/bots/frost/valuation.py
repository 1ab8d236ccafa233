"""Puts a value on reserves, goods, tests and effects in the current view."""

from collections.abc import Mapping, Sequence

from game.bots.frost.schedule import schedule_for
from game.effects.vocabulary import EVERYONE, Effect
from game.engine.floats import float_sum
from game.frost.content.definitions import Boon, Item
from game.frost.content.rules import Rules
from game.frost.content.schema import Content
from game.frost.content.stats import RESERVES, YOU, Purpose, Reserve, Skill
from game.frost.content.story import Win
from game.frost.preview import Exposure
from game.frost.rolls import Pool
from game.frost.rules.boons import dice_from
from game.frost.view import View

DEATH, SICKNESS, DEPRESSION, INSPIRATION = 40.0, 5.0, 2.5, 1.5
_RESERVES: dict[Reserve, tuple[float, ...]] = {
    "health": (DEATH, 6, 4, 3, 2.2, 1.8, 1.5),
    "sanity": (DEATH, 6, 3.5, 2.2, 1.5, 1.2),
    "energy": (2.4, 1.5, 1.1, 0.8, 0.6, 0.4),
}
"""The worth of the first point, the second, and so on. The last stands for all the rest."""
_SANITY_IN_DESPAIR = (DEATH, 10, 5.5, 3, 1.8, 1.2)
"""These replace Sanity's values once a night can take more than it restores."""
_KEPT = {"medicine": (2, 3.0), "scrap": (5, 0.7), "leads": (9, 1.0), "ammo": (4, 1.2)}
"""How many are worth keeping, and the worth of each of those."""
_DIE_VALUES = {
    "explore": 4, "attention": 6, "cold": 3, "attack": 2, "dodge": 2, "agility": 4, "will": 4, "fire": 4,
    "despair": 3, "knock": 3,
}  # fmt: skip
_STAT_VALUES = {
    "warmth": 12, "night_warmth": 8, "fire_warmth": 6, "kindling": 6, "stride": 8, "forage": 10, "sleep": 6,
    "rest": 6, "hauling": 3, "snowshoes": 3, "surefoot": 3, "armour": 5, "nerve": 3, "damage": 3,
}  # fmt: skip
_COLD_STATS = ("warmth", "night_warmth", "fire_warmth", "kindling")
_EFFECTS = {
    "inspire": INSPIRATION, "exhaust": -2, "depress": -DEPRESSION, "sicken": -SICKNESS, "train": 1,
    "ability": 5, "insight": 5, "actions": 1, "ally": 8, "leave": -2, "fire": 1, "walls": 0.5,
    "cache": 1.5, "blizzard": -4, "relight": DEATH,
    "help": 7, "rob": -14, "welcome": 3, "resolve": 7, "abandon": -4, "regard": 0.5, "fit": 6, "close": -3,
}  # fmt: skip
_BARTER_POINT_VALUE = 0.12
"""What a point of barter value is worth."""


class Valuation:
    def __init__(self, content: Content, rules: Rules, view: View, ending: Win, *, minds_cold: bool) -> None:
        self.content, self.rules, self.view, self.minds_cold = content, rules, view, minds_cold
        self.journey, self.schedule = view.journeys[ending], schedule_for(ending, rules, view)
        turns, slack = self.schedule.turns, self.schedule.slack
        self.turn = max(1.5, min(9.0, 7.5 - 12 * slack / (turns + 6) - view.days_left / 8))
        """What it is worth to be one turn further on."""
        self._game_left = min(1.0, 0.15 + turns / 30)
        """The share of the game that is left, which scales the value of lasting things."""
        self._points = dict(_RESERVES)
        if view.forecast and view.forecast[0].pick(rules.despair.difficulty) > 1:
            self._points["sanity"] = _SANITY_IN_DESPAIR
        self._next: dict[str, float] = {}

    def loss(self, reserve: Reserve, amount: int) -> float:
        now, points = self.view.you.now[reserve], self._points[reserve]
        return float_sum(points[min(point, len(points) - 1)] for point in range(max(0, now - amount), now))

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

    def cold_cost(self, exposure: Exposure, warmer: int = 0) -> float:
        """Returns the mean cost of ending the turn with this exposure, given `warmer` more warmth."""
        if not exposure.test or not self.minds_cold or exposure.short <= warmer:
            return 0.0
        pool = Pool(exposure.test.pool.dice, exposure.test.pool.on, exposure.short - warmer)
        others = pool.chance_to_miss(1) * (len(self.view.allies) + exposure.night * self.loss("sanity", 1))
        unrested = exposure.night * (1 + self.gain("health", 1) + self.gain("sanity", 1))
        sick = pool.chance_to_miss(self.rules.cold.sick_at)
        return self.expected_loss(pool) + sick * SICKNESS + others + unrested

    def despair_cost(self) -> float:
        """Returns the mean cost of the coming night's despair test."""
        if not (test := self.view.despair):
            return 0.0
        depressed = test.pool.chance_to_miss(self.rules.despair.depressed_at)
        return self.expected_loss(test.pool, "sanity") + depressed * DEPRESSION

    def pool(self, skill: Skill, purpose: Purpose, need: int) -> Pool:
        """Estimates the dice of a test that cannot be previewed yet, without items that need a hand."""
        view = self.view
        dice = sum(dice_from(self.content.owners[it.owner], (skill, purpose)) for it in view.working)
        own = view.skills[skill]
        if view.forecast:
            need = self.rules.hardening.applied(purpose, need, view.forecast[0].level)
        return Pool(max(1, own.level + own.trained - own.sick + dice), own.on, need)

    def unit_value(self, good: str, nth: int) -> float:
        """Returns the value of owning an nth unit of the good."""
        view, floor = self.view, self.content.goods[good].value * _BARTER_POINT_VALUE * self._game_left
        if good in self.content.items:
            return max(floor, self._item(good, self.content.items[good])) if nth == 1 else floor
        days, need = min(view.days_left, 1 + self.schedule.turns / 3), self.journey.needs.get(good, 0)
        wanted = (6.0 if self.schedule.turns < 14 else 2.0) if need else 0.0
        if good == "food":
            nights = nth / max(1, view.meals)
            if nights <= days + need:
                return max(
                    wanted, 4.0 if nights <= 1 else 2.5 if nights <= 3 else 1.4 if nights <= 6 else 0.8
                )
        elif good == "wood" and self.minds_cold:
            return 2.8 if nth <= 2 else 1.8 if nth <= 5 else 1.0 if nth <= 2 * days else floor
        elif good == "fuel":
            return wanted if nth <= need else 2.0 if nth <= need + 2 else floor
        elif good in _KEPT and nth <= _KEPT[good][0]:
            armed = good != "ammo" or any(good in it.burns for it in self._owned())
            return _KEPT[good][1] if armed else floor
        return floor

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
        return self.minds_cold or (what != "cold" and what not in _COLD_STATS)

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
        if do == "advance":
            return self.turn + 2
        if do == "cure":
            return SICKNESS * ("sick" in view.statuses)
        return _EFFECTS.get(do, 0.0) * by
