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
    choice: WeaponChoice
    size: Size
    count: int


class ChosenFight(Struct, frozen=True):
    command: Fight
    odds: FightOdds


class Clearing(Struct, frozen=True):
    fights: tuple[FightOdds, ...]
    short: float | None = None
    """If the squad must stop before the end, this is its best chance in the next fight."""


def percent_short(chance: float, least_odds: int) -> int:
    """Returns a chance in percent, never rounded up to the odds that it fails to meet."""
    return min(round(chance * 100), least_odds - 1)


def odds_too_low(chance: float, least_odds: int) -> Refusal:
    return Refusal(RefusalReason.ODDS_SHORT, odds=percent_short(chance, least_odds), least=least_odds)


@cached_per_state
def _cheapest_first(game: State, rank: Party, enemies: tuple[str, ...], ammo: int) -> list[_Option]:
    """Returns every fight that this rank could start, in order of cost for each enemy killed."""
    excess, options = total_threat(game, enemies) - game.rules.capture.most_danger, []
    sizes = distinct_sizes(len(enemies), game.rules.combat.fewest_met(len(rank)))
    gains = {count: max(1, min(excess, total_threat(game, enemies[:count]))) for count in sizes}
    for choice in weapon_choices_for(game, rank, ammo):
        line = line_up(game, rank, choice)
        fired = ammo_spent(game, line)
        for count, size in sizes.items():
            win = fight_roll(game, line, enemies[:count]).chance()
            spent = 1 + _DEFEAT_COST * (1 - win) + _AMMO_COST * fired + _MISSILE_COST * len(choice.throwers)
            options.append(_Option(spent / gains[count], win, choice, size, count))
    return sorted(options, key=attrgetter("price"))


def _safe_enough(
    game: State, rank: Party, enemies: tuple[str, ...], ammo: int, least_odds: int
) -> ChosenFight | float:
    """Returns the cheapest fight that meets the odds or, if none does, the best chance of any."""
    options = _cheapest_first(game, rank, enemies, ammo)
    for it in options:
        if it.win * 100 >= least_odds:
            odds = fight_odds(game, line_up(game, rank, it.choice), enemies[: it.count])
            return ChosenFight(Fight(ids(rank), it.size, it.choice.shooters, it.choice.throwers), odds)
    return max([it.win for it in options])


def best_fight(
    game: State, people: Party, enemies: tuple[str, ...], ammo: int, least_odds: int
) -> ChosenFight:
    """Returns the cheapest fight that meets the odds, and refuses if none does."""
    chosen = _safe_enough(game, front_rank(game, people), enemies, ammo, least_odds)
    if not isinstance(chosen, ChosenFight):
        raise odds_too_low(chosen, least_odds)
    return chosen


@cached_per_state
def plan_clearing(
    game: State, people: Party, enemies: tuple[str, ...], ammo: int, least_odds: int
) -> Clearing:
    """Returns the fights that leave few enough enemies for a capture, if nothing changes meanwhile."""
    rank, fights = front_rank(game, people), list[FightOdds]()
    while total_threat(game, enemies) > game.rules.capture.most_danger:
        chosen = _safe_enough(game, rank, enemies, ammo, least_odds)
        if not isinstance(chosen, ChosenFight):
            return Clearing(tuple(fights), chosen)
        fights.append(chosen.odds)
        enemies, ammo = enemies[len(chosen.odds.enemies) :], ammo - chosen.odds.ammo
    return Clearing(tuple(fights))
