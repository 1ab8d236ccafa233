"""Works out the fight that an ambush would be. It is no part of a plan, since most plans never need it."""

from game.engine.commands import Query
from game.engine.memo import cached_per_state
from game.sunset.preview import AmbushOdds, FightOdds, Preview
from game.sunset.rules.ambush import Activity, ambush_chance, ambushers, surprise_bonus
from game.sunset.rules.enemies import enemies_on
from game.sunset.rules.fight_odds import automatic_fight_odds, bounds_of
from game.sunset.rules.knowledge import guessed_enemies, is_counted, known_danger
from game.sunset.rules.supplies import available
from game.sunset.state import State
from game.sunset.survivor import Party, able_among


@cached_per_state
def _ambush_odds(game: State, lot: int, squad: Party, activity: Activity) -> AmbushOdds | None:
    if not (chance := ambush_chance(game, lot, squad, activity).high):
        return None
    able = able_among([it for it in game.survivors.values() if it in squad or it.lot == lot])
    ammo, surprise = _ammo_on_arrival(game, lot, able), surprise_bonus(game, able)

    def odds_against(enemies: tuple[str, ...]) -> FightOdds:
        return automatic_fight_odds(game, able, enemies, ammo, surprise)

    truth = ambushers(game, enemies_on(game, lot), activity)
    if is_counted(game, lot):
        return AmbushOdds(lot, chance, odds_against(truth), guessed=False)
    usual = len(ambushers(game, guessed_enemies(game, known_danger(game, lot)[1]), activity))
    return AmbushOdds(lot, chance, bounds_of(game, odds_against, (usual, usual), truth).most, guessed=True)


def _ammo_on_arrival(game: State, lot: int, people: Party) -> int:
    """Returns the Ammo that they can count on there, which leaves out any that they pack on the way."""
    return available(game, lot, "ammo") + sum(each.pack.count("ammo") for each in people if each.lot != lot)


def worst_ambush(game: State, plan: Preview) -> AmbushOdds | None:
    """Returns the ambush that is likeliest to end in defeat, of those that the plan risks."""
    if not (plan.ambush and plan.ambush.high) or plan.lot is None:
        return None
    if plan.stops:
        party = tuple([game.survivors[who] for who in plan.who])
        found = (_ambush_odds(game, stop, party, Activity.ENTERING) for stop in plan.stops)
        return max(filter(None, found), key=lambda it: it.defeat, default=None)
    activity = Activity.SEARCHING if plan.purpose in ("searching", "valuables") else Activity.LINGERING
    return _ambush_odds(game, plan.lot, game.people_on(plan.lot), activity)


class WorstAmbush(Query[AmbushOdds | None], frozen=True):
    """Asks for `worst_ambush` from a screen, which does not hold the state."""

    plan: Preview

    def answer(self, game: State) -> AmbushOdds | None:
        return worst_ambush(game, self.plan)
