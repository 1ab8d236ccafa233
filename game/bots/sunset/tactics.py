"""Finds the cheapest sequence of fights and weapons that clears a lot."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.bots.sunset.situation import Situation
from game.engine.memo import cached_per_state
from game.sunset.actions.fight import Fight
from game.sunset.preview import Size, distinct_sizes
from game.sunset.rolls import chance_to_win
from game.sunset.rules.weapons import WeaponChoice, weapon_choices
from game.sunset.view import SurvivorView

HOPELESS = 99.0
_SHOT_NOISE_COST = 0.3
_MISSILE_COST = 1.5


class EnemyStats(Struct, frozen=True):
    bonus: int
    armour: int
    threat: int


class Loadout(Struct, frozen=True):
    """One way to arm a team, reduced to the figures that its odds need."""

    dice: int
    bonus: int
    shooting: bool
    price: float


class RiskLimits(Struct, frozen=True):
    defeat: float
    least_odds: float
    most_danger: int
    draws_out: bool
    fewest_met: int


def enemy_stats(situation: Situation, kinds: Sequence[str], surprise: int = 0) -> tuple[EnemyStats, ...]:
    tables, hardening, each = situation.content.enemies, situation.view.hardening, {}
    for kind in set(kinds):
        it = tables[kind]
        each[kind] = EnemyStats(it.bonus + surprise + hardening * (not it.living), it.armour, it.threat)
    return tuple(map(each.__getitem__, kinds))


@cached_per_state
def _enemy_stats_on(situation: Situation, lot: int) -> tuple[EnemyStats, ...]:
    return enemy_stats(situation, situation.enemies_on(lot))


def loadouts(
    situation: Situation, rank: Sequence[SurvivorView], edge: int = 0
) -> dict[WeaponChoice, Loadout]:
    ammo = situation.view.available(rank[0].lot, "ammo")
    ways = {}
    for orders in weapon_choices([each.arms for each in rank], ammo):
        if orders.shooters and not situation.uses("firearms"):
            orders = WeaponChoice((), orders.throwers)
        bonus, price = edge * len(rank), _MISSILE_COST * len(orders.throwers)
        for arms in (each.arms for each in rank):
            if arms.who in orders.shooters:
                bonus += arms.firearm or 0
                price += arms.ammo * (situation.prices["ammo"] + _SHOT_NOISE_COST)
            else:
                bonus += (arms.thrown or 0) if arms.who in orders.throwers else arms.melee
        ways[orders] = Loadout(len(rank), bonus, bool(orders.shooters), round(price, 1))
    return ways


@lru_cache(maxsize=4096)
def chance(loadout: Loadout, enemy: tuple[EnemyStats, ...]) -> float:
    lead = loadout.bonus - sum(each.bonus + each.armour * loadout.shooting for each in enemy)
    return chance_to_win(loadout.dice, len(enemy), lead)


def _price_of_fight(loadout: Loadout, enemy: tuple[EnemyStats, ...], limits: RiskLimits) -> float:
    win = chance(loadout, enemy)
    return HOPELESS if win < limits.least_odds else loadout.price + limits.defeat * (1 - win) / max(win, 0.05)


@lru_cache(maxsize=1024)
def _sizes(count: int, limits: RiskLimits) -> dict[int, Size]:
    sizes = distinct_sizes(count, limits.fewest_met)
    return {met: size for met, size in sizes.items() if limits.draws_out or size is not Size.DRAW_OUT}


class _Clearing(Struct, frozen=True):
    price: float
    fights: int


@lru_cache(maxsize=4096)
def _clearing(ways: tuple[Loadout, ...], enemy: tuple[EnemyStats, ...], limits: RiskLimits) -> _Clearing:
    """Returns the price and the number of fights of the cheapest way to clear these enemies."""
    if sum(each.threat for each in enemy) <= limits.most_danger:
        return _Clearing(0, 0)
    options = []
    for count in _sizes(len(enemy), limits):
        first, rest = enemy[:count], _clearing(ways, enemy[count:], limits)
        options.append((min([_price_of_fight(it, first, limits) for it in ways]) + rest.price, rest.fights))
    price, fights = min(options)
    return _Clearing(1 + price, 1 + fights)


class Tactics:
    """Prices the fights of one team at full strength."""

    def __init__(self, situation: Situation, team: Sequence[SurvivorView]) -> None:
        self._situation = situation
        strategy, rules = situation.strategy, situation.rules
        rank = self._rank(team)
        self._ways = tuple(loadouts(situation, rank).values())
        self._limits = RiskLimits(
            strategy.defeat,
            strategy.least_odds,
            rules.capture.most_danger,
            situation.uses("scouting"),
            rules.combat.fewest_met(len(rank)),
        )

    def _rank(self, people: Sequence[SurvivorView]) -> list[SurvivorView]:
        front = self._situation.rules.combat.front + max(each.stat("front") for each in people)
        return sorted(people, key=lambda each: -each.arms.melee - (each.arms.firearm or 0) / 4)[:front]

    def price_to_clear(self, lot: int, *, draws_out: bool = True) -> float:
        limits = self._limits if draws_out else replace(self._limits, draws_out=False)
        return _clearing(self._ways, _enemy_stats_on(self._situation, lot), limits).price

    def fights_to_clear(self, lot: int) -> int:
        return _clearing(self._ways, _enemy_stats_on(self._situation, lot), self._limits).fights

    def price_of_ambush(self, lot: int) -> float:
        """Returns the mean cost of an ambush on the lot, given that it happens."""
        rules, there = self._situation.rules.ambush, self._situation.enemies_on(lot)
        enemy = enemy_stats(
            self._situation, there[: rules.ambusher_count(len(there), self._ways[0].dice)], rules.surprise
        )
        quiet = (loadout for loadout in self._ways if loadout.price < _MISSILE_COST or loadout.shooting)
        return self._limits.defeat * (1 - max(chance(loadout, enemy) for loadout in quiet)) if enemy else 0

    def next_fight(self, ready: Sequence[SurvivorView], *, most_danger: int) -> Fight | None:
        """Returns the best fight for those who are ready, or None if waiting for the rest is better."""
        situation, rank = self._situation, self._rank(ready)
        here = situation.view.lots[rank[0].lot]
        enemy = _enemy_stats_on(situation, here.lot)
        later = replace(self._limits, most_danger=most_danger)
        now = replace(later, draws_out=here.scouted, fewest_met=situation.rules.combat.fewest_met(len(rank)))
        choices = [
            (
                _price_of_fight(loadout, enemy[:count], now)
                + _clearing(self._ways, enemy[count:], later).price,
                size,
                orders,
            )
            for orders, loadout in loadouts(situation, rank).items()
            for count, size in _sizes(len(enemy), now).items()
        ]
        price, size, orders = min(choices, key=lambda choice: choice[0])
        if price >= min(HOPELESS, _clearing(self._ways, enemy, later).price):
            return None
        return Fight(tuple(each.id for each in rank), size, orders.shooters, orders.throwers)
