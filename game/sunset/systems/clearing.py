"""Which fights clear a lot, for a squad that has been left to choose them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.memo import remembered
from game.engine.records import Refusal
from game.sunset.people import ids
from game.sunset.preview import FightOdds, Size
from game.sunset.refusals import Why
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems import dead
from game.sunset.systems.arms import arms_of, front_rank, line_up, ways_to_arm
from game.sunset.systems.combat import engaged, fight_odds
from game.sunset.systems.fighting import Fight

# What the squad gives up to avoid each of these, with the time of one fight as 1.
_A_DEFEAT = 40.0
_A_ROUND = 0.6
_A_MISSILE = 1.5


class Bout(NamedTuple):
    order: Fight
    odds: FightOdds


def falls_short(chance: float, least_odds: int) -> Refusal:
    return Refusal(Why.ODDS_SHORT, odds=min(round(chance * 100), least_odds - 1), least=least_odds)


def _bouts(game: State, people: Sequence[Survivor], enemies: tuple[str, ...], ammo: int) -> Iterator[Bout]:
    rank = front_rank(game, people)
    for orders in ways_to_arm([arms_of(game, each) for each in rank], ammo):
        line = line_up(game, rank, orders)
        # Of sizes that come to the same fight the last is kept, since drawing out needs scouting.
        sizes = {engaged(game, size, line, len(enemies)): size for size in Size}
        for count, size in sizes.items():
            yield Bout(Fight(ids(rank), size, *orders), fight_odds(game, line, enemies[:count]))


@remembered
def best_bout(
    game: State, people: Sequence[Survivor], enemies: tuple[str, ...], ammo: int, least_odds: int
) -> Bout:
    """The cheapest for what it kills, of those that are safe enough. Refuses if none is."""
    excess = dead.threat(game, enemies) - game.rules.capture.most_danger

    def price(bout: Bout) -> float:
        odds = bout.odds
        spent = 1 + _A_DEFEAT * (1 - odds.win) + _A_ROUND * odds.ammo + _A_MISSILE * len(bout.order.throwers)
        return spent / max(1, min(excess, dead.threat(game, odds.enemies)))

    bouts = list(_bouts(game, people, enemies, ammo))
    if safe := [bout for bout in bouts if bout.odds.win * 100 >= least_odds]:
        return min(safe, key=price)
    raise falls_short(max(bout.odds.win for bout in bouts), least_odds)


def bouts_to_clear(
    game: State, people: Sequence[Survivor], enemies: tuple[str, ...], ammo: int, least_odds: int
) -> Iterator[Bout]:
    """Until few enough are left for a capture, if no weapon breaks and no more of the dead come."""
    while dead.threat(game, enemies) > game.rules.capture.most_danger:
        bout = best_bout(game, people, enemies, ammo, least_odds)
        yield bout
        enemies, ammo = enemies[len(bout.odds.enemies) :], ammo - bout.odds.ammo
