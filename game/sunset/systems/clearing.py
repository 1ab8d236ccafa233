"""Which fights clear a lot, for a squad that has been left to choose them."""

from operator import itemgetter

from msgspec import Struct

from game.engine.records import Refusal
from game.sunset.fitness import remembered_while_as_fit
from game.sunset.people import ids
from game.sunset.preview import FightOdds, distinct_sizes
from game.sunset.refusals import Why
from game.sunset.state import State
from game.sunset.survivor import Party
from game.sunset.systems import dead
from game.sunset.systems.arms import front_rank, line_up, ways_for
from game.sunset.systems.combat import fight_odds
from game.sunset.systems.fighting import Fight

# What the squad gives up to avoid each of these, with the time of one fight as 1.
_A_DEFEAT = 40.0
_A_ROUND = 0.6
_A_MISSILE = 1.5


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
    return Refusal(Why.ODDS_SHORT, odds=percent_short(chance, least_odds), least=least_odds)


@remembered_while_as_fit
def _cheapest_first(game: State, rank: Party, enemies: tuple[str, ...], ammo: int) -> list[Bout]:
    """For what each kills."""
    excess, who, priced = dead.threat(game, enemies) - game.rules.capture.most_danger, ids(rank), []
    sizes = distinct_sizes(len(enemies), game.rules.combat.fewest_met(len(rank)))
    for orders in ways_for(game, rank, ammo):
        line = line_up(game, rank, orders)
        for count, size in sizes.items():
            odds = fight_odds(game, line, enemies[:count])
            spent = 1 + _A_DEFEAT * (1 - odds.win) + _A_ROUND * odds.ammo + _A_MISSILE * len(orders.throwers)
            price = spent / max(1, min(excess, dead.threat(game, odds.enemies)))
            priced.append((price, Bout(Fight(who, size, *orders), odds)))
    return [bout for _, bout in sorted(priced, key=itemgetter(0))]


def _safe_enough(bouts: list[Bout], least_odds: int) -> Bout | float:
    """The first that is or, if none is, the best chance among them."""
    for bout in bouts:
        if bout.odds.win * 100 >= least_odds:
            return bout
    return max([bout.odds.win for bout in bouts])


def best_bout(game: State, people: Party, enemies: tuple[str, ...], ammo: int, least_odds: int) -> Bout:
    """The cheapest of those that are safe enough. Refuses if none is."""
    bout = _safe_enough(_cheapest_first(game, front_rank(game, people), enemies, ammo), least_odds)
    if not isinstance(bout, Bout):
        raise falls_short(bout, least_odds)
    return bout


@remembered_while_as_fit
def clearing_of(game: State, people: Party, enemies: tuple[str, ...], ammo: int, least_odds: int) -> Clearing:
    """Until few enough are left for a capture, if no weapon breaks and no more of the dead come."""
    rank, fights = front_rank(game, people), list[FightOdds]()
    while dead.threat(game, enemies) > game.rules.capture.most_danger:
        bout = _safe_enough(_cheapest_first(game, rank, enemies, ammo), least_odds)
        if not isinstance(bout, Bout):
            return Clearing(tuple(fights), bout)
        fights.append(bout.odds)
        enemies, ammo = enemies[len(bout.odds.enemies) :], ammo - bout.odds.ammo
    return Clearing(tuple(fights))
