"""What things are worth to a bot, as matters stand."""

from collections.abc import Mapping, Sequence

from game.bots.frost.journey import Journey
from game.city.scenes.vocabulary import EVERYONE, Effect
from game.frost.content.book import Book
from game.frost.content.rules import Rules
from game.frost.content.stats import RESERVES, Reserve
from game.frost.content.things import Boon, Item
from game.frost.content.vocabulary import YOU
from game.frost.preview import Exposure
from game.frost.rolls import Pool
from game.frost.view import View

DEATH = 40.0
_RESERVES: dict[Reserve, tuple[float, ...]] = {
    "health": (DEATH, 6, 4, 3, 2.2, 1.8, 1.5),
    "sanity": (DEATH, 6, 3.5, 2.2, 1.5, 1.2),
    "energy": (2.4, 1.5, 1.1, 0.8, 0.6, 0.4),
}
"""The worth of the first point, the second, and so on. The last stands for all the rest."""
_KEPT = {"medicine": (2, 3.0), "scrap": (5, 0.7), "leads": (9, 1.0), "ammo": (4, 1.2)}
"""How many are worth keeping, and the worth of each of those."""
_A_DIE = {"explore": 4, "attention": 6, "cold": 3, "attack": 2, "dodge": 2, "agility": 4, "will": 3}
_A_STAT = {
    "warmth": 12, "night_warmth": 8, "fire_warmth": 6, "kindling": 6, "stride": 8, "forage": 10, "sleep": 6,
    "rest": 6, "hauling": 3, "snowshoes": 3, "surefoot": 3, "armour": 5, "nerve": 3, "damage": 3,
}  # fmt: skip
_COLD_STATS = ("warmth", "night_warmth", "fire_warmth", "kindling")
_EFFECTS = {
    "inspire": 1.5, "exhaust": -2, "depress": -1.5, "sicken": -5, "train": 1, "ability": 5, "insight": 5,
    "actions": 1, "ally": 1, "leave": -2, "fire": 1, "walls": 0.5, "cache": 1.5, "blizzard": -4,
    "relight": DEATH,
}  # fmt: skip
_A_VALUE = 0.12
"""What a point of barter value is worth."""


class Appraisal:
    def __init__(self, book: Book, rules: Rules, view: View, journey: Journey, *, minds_cold: bool) -> None:
        self.book, self.rules, self.view, self.journey, self.minds_cold = (
            book,
            rules,
            view,
            journey,
            minds_cold,
        )
        self.turn = max(1.5, min(9.0, 7.5 - 12 * journey.slack / (journey.turns + 6) - view.days_left / 8))
        """What it is worth to be one turn further on."""
        self._ahead = min(1.0, 0.15 + journey.turns / 30)
        """How much of the game is left in which to enjoy a thing."""
        self._next: dict[str, float] = {}
        self._finds: dict[str, float] = {}

    def loss(self, reserve: Reserve, amount: int) -> float:
        now, points = self.view.you.now[reserve], _RESERVES[reserve]
        return sum(points[min(point, len(points) - 1)] for point in range(max(0, now - amount), now))

    def gain(self, reserve: Reserve, amount: int) -> float:
        you, points = self.view.you, _RESERVES[reserve]
        top = min(you.most[reserve], you.now[reserve] + amount)
        return sum(points[min(point, len(points) - 1)] for point in range(you.now[reserve], top))

    def harm(self, pool: Pool) -> float:
        """Of a test in which each missing success costs 1 Health."""
        return sum(
            pool.chance_to_miss(lost) * (self.loss("health", lost) - self.loss("health", lost - 1))
            for lost in range(1, pool.need + 1)
        )

    def chill(self, exposure: Exposure) -> float:
        if not exposure.test or not self.minds_cold:
            return 0.0
        others = exposure.harm * (len(self.view.allies) + exposure.night * self.loss("sanity", 1))
        unrested = exposure.night * (1 + self.gain("health", 1) + self.gain("sanity", 1))
        return self.harm(exposure.test.pool) - exposure.sick * _EFFECTS["sicken"] + others + unrested

    def unit(self, good: str, nth: int) -> float:
        """The worth of having an nth of these."""
        view, floor = self.view, self.book.goods[good].value * _A_VALUE * self._ahead
        if good in self.book.items:
            return max(floor, self._item(good, self.book.items[good])) if nth == 1 else floor
        days, need = min(view.days_left, 1 + self.journey.turns / 3), self.journey.needs.get(good, 0)
        wanted = (6.0 if self.journey.turns < 14 else 2.0) if need else 0.0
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

    def one_more(self, good: str) -> float:
        if good not in self._next:
            self._next[good] = self.unit(good, self.view.goods.get(good, 0) + 1)
        return self._next[good]

    def getting(self, goods: Mapping[str, int]) -> float:
        total = 0.0
        for good, count in goods.items():
            if good in RESERVES:
                total += self.gain(good, count)
            else:
                have = self.view.goods.get(good, 0)
                total += sum(self.unit(good, have + nth) for nth in range(1, count + 1))
        return total

    def spending(self, goods: Mapping[str, int]) -> float:
        total = 0.0
        for good, count in goods.items():
            if good in RESERVES:
                total += self.loss(good, count)
            else:
                have = self.view.goods.get(good, 0)
                total += sum(self.unit(good, have - nth) for nth in range(min(count, have)))
        return total

    def a_find(self, kind: str | None) -> float:
        """In a kind of building; with none, in a cache."""
        if (key := kind or "") not in self._finds:
            table = self.book.buildings[kind].finds if kind else self.rules.exploring.cache
            total = sum(weight * self.one_more(good) for good, weight in table.items())
            self._finds[key] = total / max(1, sum(table.values()))
        return self._finds[key]

    def boon(self, boon: Boon) -> float:
        dice = sum(_A_DIE.get(tag, 0.7) * count for tag, count in boon.dice.items() if self._minded(tag))
        stats = sum(_A_STAT.get(stat, 1) * by for stat, by in boon.grants.items() if self._minded(stat))
        reroll = (1.5 if boon.reroll.spent or boon.reroll.cost else 5) if boon.reroll else 0
        return ((dice + stats) * (0.6 if boon.when else 1) + reroll + 3 * len(boon.after)) * self._ahead

    def _minded(self, what: str) -> bool:
        return self.minds_cold or (what != "cold" and what not in _COLD_STATS)

    def _owned(self) -> list[Item]:
        return [self.book.items[good] for good in self.view.goods if good in self.book.items]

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
            worth += 2.0 if item.use.spent else 4 * self._ahead
        return worth

    def effects(self, effects: Sequence[Effect]) -> float:
        return sum(map(self._effect, effects))

    def _effect(self, effect: Effect) -> float:
        do, by, view = effect.do, effect.by, self.view
        if do == "chill":
            do, by = "health", -by
        if do in RESERVES:
            own = self.gain(do, by) if by > 0 else -self.loss(do, -by)
            allies = len(view.allies) if effect.who == EVERYONE else effect.who != YOU
            return own * (effect.who in (YOU, EVERYONE)) + 0.6 * by * allies
        if do in ("resource", "item"):
            return self.getting({effect.id or "": by}) if by > 0 else -self.spending({effect.id or "": -by})
        if do == "enemy":
            enemy = self.book.enemies[effect.id or ""]
            hurt = self.loss("health", -(-enemy.attack * enemy.health // 3)) + enemy.horror
            return -by * hurt * (0.8 if effect.where == "here" else 0.2)
        if do == "advance":
            return self.turn + 2
        if do == "cure":
            return 5.0 * ("sick" in view.statuses)
        return _EFFECTS.get(do, 0.0) * by
