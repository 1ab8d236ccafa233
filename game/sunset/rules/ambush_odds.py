"""Works out the fight that an ambush would be. It is no part of a plan, since most plans never need it."""

from game.engine.commands import Query
from game.engine.memo import cached_per_state
from game.sunset.preview import AmbushOdds, Preview
from game.sunset.rules.ambush import Activity, ambush_chance, ambusher_count, surprise_bonus
from game.sunset.rules.combat import automatic_fight_odds
from game.sunset.rules.knowledge import guessed_enemies
from game.sunset.state import State
from game.sunset.survivor import Party, able_among


def expected_enemies(game: State, lot: int) -> tuple[str, ...]:
    """Returns the enemies last seen there or, failing that, the most that is usual there."""
    if game.intel[lot].seen is not None:
        return game.intel[lot].enemies
    return guessed_enemies(game, game.usual_danger[lot][1])


@cached_per_state
def _ambush_odds(
    game: State, lot: int, squad: Party, activity: Activity, workers: tuple[int, ...] = ()
) -> AmbushOdds | None:
    if not (chance := ambush_chance(game, lot, squad, activity).high):
        return None
    there = expected_enemies(game, lot)
    if activity is Activity.SEARCHING:
        there = tuple(sorted(there, key=lambda kind: not game.content.enemies[kind].lurks))
    able = able_among([it for it in game.survivors.values() if it in squad or it.lot == lot])
    guards = tuple([each for each in able if each.id not in workers]) or able
    fight = automatic_fight_odds(
        game, guards, there[: ambusher_count(game, len(there), guards)], surprise_bonus(game, able)
    )
    return AmbushOdds(lot, chance, fight, guessed=game.intel[lot].seen is None)


def worst_ambush(game: State, plan: Preview) -> AmbushOdds | None:
    """Returns the ambush that is likeliest to end in defeat, of those that the plan risks."""
    if not (plan.ambush and plan.ambush.high) or plan.lot is None:
        return None
    if plan.stops:
        party = tuple([game.survivors[who] for who in plan.who])
        found = (_ambush_odds(game, stop, party, Activity.ENTERING) for stop in plan.stops)
        return max(filter(None, found), key=lambda it: it.defeat, default=None)
    if plan.work:
        return _ambush_odds(game, plan.lot, game.people_on(plan.lot), Activity.LINGERING, plan.who)
    return _ambush_odds(game, plan.lot, game.people_on(plan.lot), Activity.SEARCHING)


class WorstAmbush(Query[AmbushOdds | None], frozen=True):
    """Asks for `worst_ambush` from a screen, which does not hold the state."""

    plan: Preview

    def answer(self, game: State) -> AmbushOdds | None:
        return worst_ambush(game, self.plan)
