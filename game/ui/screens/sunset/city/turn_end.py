"""These functions foresee when the turn will end, and where that will leave everyone."""

from collections.abc import Mapping

from game.city.clock import Phase
from game.engine.memo import cached_per_state
from game.sunset.actions.walk import Walk
from game.sunset.ai.take import NextLegs
from game.sunset.preview import Preview
from game.sunset.view import SurvivorView, View
from game.ui.screens.sunset.session import SunsetSession


def nobody_has_acted(view: View) -> bool:
    """Returns whether everyone has all their AP and no standing order."""
    able = [each for each in view.survivors.values() if each.able]
    return bool(able) and all(each.ap == each.full_ap and not each.task for each in able)


def spends_last_ap(view: View, plan: Preview) -> bool:
    return plan.ap > 0 and all(
        each.ap <= (plan.ap if each.id in plan.who else 0) for each in view.survivors.values()
    )


def last_stop(view: View, journey: Preview) -> int:
    """Returns the farthest lot that a journey reaches this turn."""
    legs = min(view.survivors[who].ap for who in journey.who if view.survivors[who].able)
    return journey.stops[:legs][-1] if journey.ap else journey.stops[-1]


def lots_at_turn_end(session: SunsetSession, plan: Preview | None = None) -> dict[int, int]:
    """Returns each survivor's lot after this plan or, with none, after their standing orders."""
    lots = {who: each.lot for who, each in session.view.survivors.items()}
    lots |= {} if plan else session.run.ask(NextLegs())
    for journey in [plan] if plan else standing_walks(session):
        if journey.stops and not journey.take:
            lots |= dict.fromkeys(journey.who, last_stop(session.view, journey))
    return lots


@cached_per_state
def possible_defenders(session: SunsetSession, night: int) -> tuple[int, ...]:
    """Returns those who can be at a wall on that night. In the evening, a standing order decides it."""
    view = session.view
    able = [each for each in view.survivors.values() if each.able]
    if night > view.day:
        return tuple(each.id for each in able)
    turns = {Phase.MORNING: 2, Phase.AFTERNOON: 1}.get(view.phase, 0)
    ordered = lots_at_turn_end(session) if view.phase is Phase.EVENING else {}

    def gets_in(each: SurvivorView) -> bool:
        if each.task and ordered:
            return ordered[each.id] in view.near_held
        reach = (each.ap + turns * each.full_ap) * (1 + max(0, each.stat("stride")))
        return not view.near_held.keys().isdisjoint(view.footways.spread([each.lot], reach))

    return tuple(each.id for each in able if gets_in(each))


def walk_home(session: SunsetSession, people: list[int]) -> Walk | None:
    """Returns the walk to the nearest held building for the first of these and those beside them, if any."""
    view, start = session.view, session.view.survivors[people[0]].lot
    party = tuple(it.id for it in view.squads()[start] if it.id in people and (it.ap or not it.able))
    home = next((lot for lot in view.footways.distances(start) if lot in view.held), start)
    return walk if isinstance(session.plan(walk := Walk(party, home)), Preview) else None


def standing_walks(session: SunsetSession) -> list[Preview]:
    parties: dict[tuple[int, int], list[int]] = {}
    for each in session.view.survivors.values():
        if each.task and each.task.is_journey:
            parties.setdefault((each.lot, each.task.target), []).append(each.id)
    plans = (session.plan(Walk(tuple(who), goal)) for (_, goal), who in parties.items())
    return [plan for plan in plans if isinstance(plan, Preview)]


def sleeping_outside(view: View, lots: Mapping[int, int]) -> dict[int, list[int]]:
    """Returns, by lot, those who are too far from any held building to get in for the night."""
    near = view.near_held
    stranded: dict[int, list[int]] = {}
    for who, lot in lots.items():
        if lot not in near:
            stranded.setdefault(lot, []).append(who)
    return stranded
