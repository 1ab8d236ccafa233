"""Chooses the fights that clear a lot, for a squad on a standing order."""

from operator import attrgetter

from msgspec import Struct

from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.sunset.actions.fight import Fight
from game.sunset.people import ids
from game.sunset.preview import FightOdds, Size, distinct_sizes
from game.sunset.refusals import RefusalReason
from game.sunset.rules.combat import fight_odds, fight_roll
from game.sunset.rules.enemies import total_threat
from game.sunset.rules.weapons import WeaponChoice, ammo_spent, front_rank, line_up, weapon_choices_for
from game.sunset.state import State
from game.sunset.survivor import Party

# What the squad gives up to avoid each of these, with the time of one fight as 1.
_DEFEAT_COST = 40.0
_AMMO_COST = 0.6
_MISSILE_COST = 1.5


class _Option(Struct, frozen=True):
    price: float
    win: float
    orders: WeaponChoice
    size: Size
    count: int


class ChosenFight(Struct, frozen=True):
    order: Fight
    odds: FightOdds


class Clearing(Struct, frozen=True):
    fights: tuple[FightOdds, ...]
    short: float | None = None
    """If they must stop before the end: the best chance in the next fight."""


def percent_short(chance: float, least_odds: int) -> int:
    """It is never rounded up to the odds that it fails to meet."""
    return min(round(chance * 100), least_odds - 1)


def odds_too_low(chance: float, least_odds: int) -> Refusal:
    return Refusal(RefusalReason.ODDS_SHORT, odds=percent_short(chance, least_odds), least=least_odds)


@cached_per_state
def _cheapest_first(game: State, rank: Party, enemies: tuple[str, ...], ammo: int) -> list[_Option]:
    """For what each kills."""
    excess, options = total_threat(game, enemies) - game.rules.capture.most_danger, []
    sizes = distinct_sizes(len(enemies), game.rules.combat.fewest_met(len(rank)))
    gains = {count: max(1, min(excess, total_threat(game, enemies[:count]))) for count in sizes}
    for orders in weapon_choices_for(game, rank, ammo):
        line = line_up(game, rank, orders)
        fired = ammo_spent(game, line)
        for count, size in sizes.items():
            win = fight_roll(game, line, enemies[:count]).chance()
            spent = 1 + _DEFEAT_COST * (1 - win) + _AMMO_COST * fired + _MISSILE_COST * len(orders.throwers)
            options.append(_Option(spent / gains[count], win, orders, size, count))
    return sorted(options, key=attrgetter("price"))


def _safe_enough(
    game: State, rank: Party, enemies: tuple[str, ...], ammo: int, least_odds: int
) -> ChosenFight | float:
    """The cheapest that is or, if none is, the best chance among them."""
    options = _cheapest_first(game, rank, enemies, ammo)
    for it in options:
        if it.win * 100 >= least_odds:
            odds = fight_odds(game, line_up(game, rank, it.orders), enemies[: it.count])
            return ChosenFight(Fight(ids(rank), it.size, it.orders.shooters, it.orders.throwers), odds)
    return max([it.win for it in options])


def best_fight(
    game: State, people: Party, enemies: tuple[str, ...], ammo: int, least_odds: int
) -> ChosenFight:
    """The cheapest of those that are safe enough. Refuses if none is."""
    bout = _safe_enough(game, front_rank(game, people), enemies, ammo, least_odds)
    if not isinstance(bout, ChosenFight):
        raise odds_too_low(bout, least_odds)
    return bout


@cached_per_state
def plan_clearing(
    game: State, people: Party, enemies: tuple[str, ...], ammo: int, least_odds: int
) -> Clearing:
    """Until few enough are left for a capture, if no weapon breaks and no more of the dead come."""
    rank, fights = front_rank(game, people), list[FightOdds]()
    while total_threat(game, enemies) > game.rules.capture.most_danger:
        bout = _safe_enough(game, rank, enemies, ammo, least_odds)
        if not isinstance(bout, ChosenFight):
            return Clearing(tuple(fights), bout)
        fights.append(bout.odds)
        enemies, ammo = enemies[len(bout.odds.enemies) :], ammo - bout.odds.ammo
    return Clearing(tuple(fights))
