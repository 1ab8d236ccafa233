"""Works out the fight that an ambush would be. It is no part of a plan, since most plans never need it."""

from collections.abc import Iterable

from game.engine.commands import Query
from game.engine.memo import cached_per_state
from game.sunset.people import ids
from game.sunset.preview import AmbushOdds, FightOdds, Preview
from game.sunset.rules.ambush import Activity, ambush_chance, ambushers, surprise_bonus
from game.sunset.rules.arrival import ammo_on_arrival, supposing_supplied
from game.sunset.rules.death_odds import bystanders
from game.sunset.rules.enemies import enemies_on
from game.sunset.rules.fight_odds import automatic_fight_odds, bounds_of
from game.sunset.rules.knowledge import guessed_enemies, is_counted, known_danger
from game.sunset.state import State
from game.sunset.survivor import Party, able_among


@cached_per_state
def _ambush_odds(
    game: State, lot: int, squad: Party, activity: Activity, way: tuple[int, ...] = ()
) -> AmbushOdds | None:
    if not (chance := ambush_chance(game, lot, squad, activity).high):
        return None
    people = tuple([it for it in game.survivors.values() if it in squad or it.lot == lot])
    ammo = ammo_on_arrival(game, squad, lot, way[: way.index(lot)] if way else (), way[-1] if way else None)
    able = able_among(people)

    def odds_against(enemies: tuple[str, ...]) -> FightOdds:
        with supposing_supplied(game, people, lot in game.supply):
            surprise, others = surprise_bonus(game, able), bystanders(people, ids(able))
            return automatic_fight_odds(game, able, enemies, ammo, surprise, others)

    truth = ambushers(game, enemies_on(game, lot), activity)
    if is_counted(game, lot):
        return AmbushOdds(lot, chance, odds_against(truth), guessed=False)
    usual = len(ambushers(game, guessed_enemies(game, known_danger(game, lot)[1]), activity))
    return AmbushOdds(lot, chance, bounds_of(game, odds_against, (usual, usual), truth).most, guessed=True)


def ambushes_on_the_way(game: State, party: Party, stops: tuple[int, ...]) -> list[AmbushOdds]:
    return [it for stop in stops if (it := _ambush_odds(game, stop, party, Activity.ENTERING, stops))]


def likeliest_defeat(ambushes: Iterable[AmbushOdds]) -> AmbushOdds | None:
    return max(ambushes, key=lambda it: it.defeat, default=None)


def worst_ambush(game: State, plan: Preview) -> AmbushOdds | None:
    """Returns the ambush that is likeliest to end in defeat, of those that the plan risks."""
    if not (plan.ambush and plan.ambush.high) or plan.lot is None:
        return None
    if plan.stops:
        party = tuple([game.survivors[who] for who in plan.who])
        return likeliest_defeat(ambushes_on_the_way(game, party, plan.stops))
    activity = Activity.SEARCHING if plan.purpose in ("searching", "valuables") else Activity.LINGERING
    return _ambush_odds(game, plan.lot, game.people_on(plan.lot), activity)


class WorstAmbush(Query[AmbushOdds | None], frozen=True):
    """Asks for `worst_ambush` from a screen, which does not hold the state."""

    plan: Preview

    def answer(self, game: State) -> AmbushOdds | None:
        return worst_ambush(game, self.plan)
