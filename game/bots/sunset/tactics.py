"""How to clear a lot: which fights, in what order, with what."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.bots.sunset.outlook import Outlook
from game.engine.memo import cached_per_state
from game.sunset.actions.fight import Fight
from game.sunset.preview import Size, distinct_sizes
from game.sunset.rolls import chance_to_win
from game.sunset.rules.weapons import WeaponChoice, weapon_choices
from game.sunset.view import SurvivorView

HOPELESS = 99.0
_A_SHOT_HEARD = 0.3
_A_MISSILE = 1.5


class Foe(NamedTuple):
    bonus: int
    armour: int
    threat: int


class Armed(NamedTuple):
    """One way to arm a team, reduced to what the sums need."""

    dice: int
    bonus: int
    shooting: bool
    price: float


class Appetite(NamedTuple):
    defeat: float
    least_odds: float
    most_danger: int
    draws_out: bool
    fewest_met: int


_foe = cache(Foe)


def foes(outlook: Outlook, kinds: Sequence[str], surprise: int = 0) -> tuple[Foe, ...]:
    tables, hardening, each = outlook.content.enemies, outlook.view.hardening, {}
    for kind in set(kinds):
        it = tables[kind]
        each[kind] = _foe(it.bonus + surprise + hardening * (not it.living), it.armour, it.threat)
    return tuple(map(each.__getitem__, kinds))


@cached_per_state
def _foes_on(outlook: Outlook, lot: int) -> tuple[Foe, ...]:
    return foes(outlook, outlook.enemies_on(lot))


def arming(outlook: Outlook, rank: Sequence[SurvivorView], edge: int = 0) -> dict[WeaponChoice, Armed]:
    ammo = outlook.view.available(rank[0].lot, "ammo")
    ways = {}
    for orders in weapon_choices([each.arms for each in rank], ammo):
        if orders.shooters and not outlook.uses("firearms"):
            orders = WeaponChoice((), orders.throwers)
        bonus, price = edge * len(rank), _A_MISSILE * len(orders.throwers)
        for arms in (each.arms for each in rank):
            if arms.who in orders.shooters:
                bonus += arms.firearm or 0
                price += arms.ammo * (outlook.prices["ammo"] + _A_SHOT_HEARD)
            else:
                bonus += (arms.thrown or 0) if arms.who in orders.throwers else arms.melee
        ways[orders] = Armed(len(rank), bonus, bool(orders.shooters), round(price, 1))
    return ways


@lru_cache(maxsize=4096)
def chance(armed: Armed, enemy: tuple[Foe, ...]) -> float:
    lead = armed.bonus - sum(foe.bonus + foe.armour * armed.shooting for foe in enemy)
    return chance_to_win(armed.dice, len(enemy), lead)


def _price_of_fight(armed: Armed, enemy: tuple[Foe, ...], appetite: Appetite) -> float:
    win = chance(armed, enemy)
    return (
        HOPELESS if win < appetite.least_odds else armed.price + appetite.defeat * (1 - win) / max(win, 0.05)
    )


@lru_cache(maxsize=1024)
def _sizes(count: int, appetite: Appetite) -> dict[int, Size]:
    sizes = distinct_sizes(count, appetite.fewest_met)
    return {met: size for met, size in sizes.items() if appetite.draws_out or size is not Size.DRAW_OUT}


class _Clearing(NamedTuple):
    price: float
    fights: int


@lru_cache(maxsize=4096)
def _clearing(ways: tuple[Armed, ...], enemy: tuple[Foe, ...], appetite: Appetite) -> _Clearing:
    """The cheapest way to do it."""
    if sum(foe.threat for foe in enemy) <= appetite.most_danger:
        return _Clearing(0, 0)
    options = []
    for count in _sizes(len(enemy), appetite):
        first, rest = enemy[:count], _clearing(ways, enemy[count:], appetite)
        options.append((min([_price_of_fight(it, first, appetite) for it in ways]) + rest.price, rest.fights))
    price, fights = min(options)
    return _Clearing(1 + price, 1 + fights)


class Tactics:
    """For one team at full strength."""

    def __init__(self, outlook: Outlook, team: Sequence[SurvivorView]) -> None:
        self._outlook = outlook
        temper, rules = outlook.temper, outlook.rules
        rank = self._rank(team)
        self._ways = tuple(arming(outlook, rank).values())
        self._appetite = Appetite(
            temper.defeat,
            temper.least_odds,
            rules.capture.most_danger,
            outlook.uses("scouting"),
            rules.combat.fewest_met(len(rank)),
        )

    def _rank(self, people: Sequence[SurvivorView]) -> list[SurvivorView]:
        front = self._outlook.rules.combat.front + max(each.stat("front") for each in people)
        return sorted(people, key=lambda each: -each.arms.melee - (each.arms.firearm or 0) / 4)[:front]

    def price_to_clear(self, lot: int, *, draws_out: bool = True) -> float:
        appetite = self._appetite if draws_out else self._appetite._replace(draws_out=False)
        return _clearing(self._ways, _foes_on(self._outlook, lot), appetite).price

    def fights_to_clear(self, lot: int) -> int:
        return _clearing(self._ways, _foes_on(self._outlook, lot), self._appetite).fights

    def price_of_ambush(self, lot: int) -> float:
        """Once it is sprung."""
        rules, there = self._outlook.rules.ambush, self._outlook.enemies_on(lot)
        enemy = foes(self._outlook, there[: rules.sprung(len(there), self._ways[0].dice)], rules.surprise)
        quiet = (armed for armed in self._ways if armed.price < _A_MISSILE or armed.shooting)
        return self._appetite.defeat * (1 - max(chance(armed, enemy) for armed in quiet)) if enemy else 0

    def next_fight(self, ready: Sequence[SurvivorView], *, most_danger: int) -> Fight | None:
        """For those who can fight now. None if it is better to wait for the others."""
        outlook, rank = self._outlook, self._rank(ready)
        here = outlook.view.lots[rank[0].lot]
        enemy = _foes_on(outlook, here.lot)
        later = self._appetite._replace(most_danger=most_danger)
        now = later._replace(draws_out=here.scouted, fewest_met=outlook.rules.combat.fewest_met(len(rank)))
        choices = [
            (
                _price_of_fight(armed, enemy[:count], now)
                + _clearing(self._ways, enemy[count:], later).price,
                size,
                orders,
            )
            for orders, armed in arming(outlook, rank).items()
            for count, size in _sizes(len(enemy), now).items()
        ]
        price, size, orders = min(choices, key=lambda choice: choice[0])
        if price >= min(HOPELESS, _clearing(self._ways, enemy, later).price):
            return None
        return Fight(tuple(each.id for each in rank), size, *orders)
