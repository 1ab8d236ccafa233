"""The fight that an ambush would be, by what the player knows.

It is worked out only when asked for: bots plan many walks, and most of them never need it.
"""

from game.engine.memo import cached_per_state
from game.sunset.preview import Lurking, Preview
from game.sunset.state import State
from game.sunset.survivor import Party, on_their_feet
from game.sunset.systems.ambush import Activity, ambush_chance, ambushers, surprise_of
from game.sunset.systems.combat import reflex_odds
from game.sunset.systems.knowledge import guessed_dead


def expected_dead(game: State, lot: int) -> tuple[str, ...]:
    """As last seen or, failing that, the most of the commonest kind that is usual there."""
    if game.intel[lot].seen is not None:
        return game.intel[lot].dead
    return guessed_dead(game, game.usual_danger[lot][1])


@cached_per_state
def _lurking(
    game: State, lot: int, squad: Party, activity: Activity, workers: tuple[int, ...] = ()
) -> Lurking | None:
    if not (chance := ambush_chance(game, lot, squad, activity).high):
        return None
    there = expected_dead(game, lot)
    if activity is Activity.SEARCHING:
        there = tuple(sorted(there, key=lambda kind: not game.content.enemies[kind].lurks))
    able = on_their_feet([it for it in game.survivors.values() if it in squad or it.member.lot == lot])
    guards = tuple([each for each in able if each.id not in workers]) or able
    fight = reflex_odds(game, guards, there[: ambushers(game, len(there), guards)], surprise_of(game, able))
    return Lurking(lot, chance, fight, guessed=game.intel[lot].seen is None)


def worst_ambush(game: State, plan: Preview) -> Lurking | None:
    """Of those that the order risks, the likeliest to end in defeat."""
    if not (plan.ambush and plan.ambush.high) or plan.lot is None:
        return None
    if plan.stops:
        party = tuple([game.survivors[who] for who in plan.who])
        found = (_lurking(game, stop, party, Activity.ENTERING) for stop in plan.stops)
        return max(filter(None, found), key=lambda it: it.defeat, default=None)
    if plan.work:
        return _lurking(game, plan.lot, game.people_on(plan.lot), Activity.LINGERING, plan.who)
    return _lurking(game, plan.lot, game.people_on(plan.lot), Activity.SEARCHING)
