"""Which fights clear a lot, for a squad that has been left to choose them."""

from operator import attrgetter

from msgspec import Struct

from game.engine.commands import Refusal
from game.sunset.fitness import remembered_while_as_fit
from game.sunset.people import ids
from game.sunset.preview import FightOdds, Size, distinct_sizes
from game.sunset.refusals import RefusalReason
from game.sunset.state import State
from game.sunset.survivor import Party
from game.sunset.systems import dead
from game.sunset.systems.arms import Orders, front_rank, line_up, ways_for
from game.sunset.systems.combat import Strength, fight_odds, strength_of
from game.sunset.systems.fighting import Fight

# What the squad gives up to avoid each of these, with the time of one fight as 1.
_A_DEFEAT = 40.0
_A_ROUND = 0.6
_A_MISSILE = 1.5


class _Option(Struct, frozen=True):
    price: float
    win: float
    orders: Orders
    size: Size
    count: int


class Bout(Struct, frozen=True):
    order: Fight
    odds: FightOdds


class Clearing(Struct, frozen=True):
    fights: tuple[FightOdds, ...]
    short: float | None = None
    """If they must stop before the end: the best chance in the next fight."""


def percent_short(chance: float, least_odds: int) -> int:
    """It is never rounded up to the odds that it fails to meet."""
    return min(round(chance * 100), least_odds - 1)


def falls_short(chance: float, least_odds: int) -> Refusal:
    return Refusal(RefusalReason.ODDS_SHORT, odds=percent_short(chance, least_odds), least=least_odds)


@remembered_while_as_fit
def _armings(game: State, rank: Party, ammo: int) -> list[tuple[Orders, Strength]]:
    return [(way, strength_of(game, line_up(game, rank, way), 0)) for way in ways_for(game, rank, ammo)]


@remembered_while_as_fit
def _cheapest_first(game: State, rank: Party, enemies: tuple[str, ...], ammo: int) -> list[_Option]:
    """For what each kills."""
    excess, options = dead.threat(game, enemies) - game.rules.capture.most_danger, []
    sizes = distinct_sizes(len(enemies), game.rules.combat.fewest_met(len(rank)))
    gains = {count: max(1, min(excess, dead.threat(game, enemies[:count]))) for count in sizes}
    for orders, strength in _armings(game, rank, ammo):
        for count, size in sizes.items():
            win = strength.roll(enemies[:count]).chance()
            spent = 1 + _A_DEFEAT * (1 - win) + _A_ROUND * strength.ammo + _A_MISSILE * len(orders.throwers)
            options.append(_Option(spent / gains[count], win, orders, size, count))
    return sorted(options, key=attrgetter("price"))


def _safe_enough(
    game: State, rank: Party, enemies: tuple[str, ...], ammo: int, least_odds: int
) -> Bout | float:
    """The cheapest that is or, if none is, the best chance among them."""
    options = _cheapest_first(game, rank, enemies, ammo)
    for it in options:
        if it.win * 100 >= least_odds:
            odds = fight_odds(game, line_up(game, rank, it.orders), enemies[: it.count])
            return Bout(Fight(ids(rank), it.size, *it.orders), odds)
    return max([it.win for it in options])


def best_bout(game: State, people: Party, enemies: tuple[str, ...], ammo: int, least_odds: int) -> Bout:
    """The cheapest of those that are safe enough. Refuses if none is."""
    bout = _safe_enough(game, front_rank(game, people), enemies, ammo, least_odds)
    if not isinstance(bout, Bout):
        raise falls_short(bout, least_odds)
    return bout


@remembered_while_as_fit
def clearing_of(game: State, people: Party, enemies: tuple[str, ...], ammo: int, least_odds: int) -> Clearing:
    """Until few enough are left for a capture, if no weapon breaks and no more of the dead come."""
    rank, fights = front_rank(game, people), list[FightOdds]()
    while dead.threat(game, enemies) > game.rules.capture.most_danger:
        bout = _safe_enough(game, rank, enemies, ammo, least_odds)
        if not isinstance(bout, Bout):
            return Clearing(tuple(fights), bout)
        fights.append(bout.odds)
        enemies, ammo = enemies[len(bout.odds.enemies) :], ammo - bout.odds.ammo
    return Clearing(tuple(fights))
