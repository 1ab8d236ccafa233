"""These functions foresee when the turn will end, and where that will leave everyone."""

from collections.abc import Mapping

from game.sunset.actions.walk import Walk
from game.sunset.ai.take import NextLegs
from game.sunset.preview import Preview
from game.sunset.view import View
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
