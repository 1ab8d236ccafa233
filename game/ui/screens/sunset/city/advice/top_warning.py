"""The top warning names the gravest trouble that no single order mends, above the advice."""

from functools import partial

from game.city.clock import Phase
from game.engine.commands import Refusal
from game.sunset.content.stats import Resource
from game.sunset.refusals import RefusalReason
from game.sunset.view import SurvivorView
from game.ui.screens.sunset.city.advice.base import Advice, order_keys
from game.ui.screens.sunset.city.advice.medical import describe_patient, operation, patients
from game.ui.screens.sunset.city.alerts import likeliest_source
from game.ui.screens.sunset.city.explained_numbers import about_ap, undefended_hold_chance
from game.ui.screens.sunset.food_status import food_short
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, joined, styled


def top_warning(session: SunsetSession) -> Advice | None:
    """Returns the gravest warning. Whatever would kill before tomorrow comes first."""
    sick, day = patients(session.view), session.view.day
    failing = [each for each in sick if not each.able or 0 < (each.turns_to_live or 0) <= len(Phase)]
    return (
        _untreated(session, failing)
        or _attack_warning(session, day)
        or _food_warning(session)
        or _untreated(session, sick)
        or _attack_warning(session, day + 1)
    )


def _untreated(session: SunsetSession, sick: list[SurvivorView]) -> Advice | None:
    say = session.app.say
    for patient in sick:
        if not isinstance(refusal := session.plan(operation(session, patient)), Refusal):
            continue
        trouble = describe_patient(session, patient)
        if refusal.reason is RefusalReason.LACKS:
            price = session.words.resources({"medicine": int(refusal.facts["need"])})
            have = Span(refusal.facts["have"], tip=price[0].tip)
            lack = say("An operation takes {cost}: {have} at hand.", cost=price, have=have)
            return _where_to_find(
                session, joined(" ", [trouble, lack]), "medicine", patient.lot, int(refusal.facts["need"])
            )
        if refusal.reason is RefusalReason.NO_AP:
            ap = Span(session.rules.medicine.operation_ap, tip=partial(about_ap, session))
            how = say("An operation takes a Medic with {ap} AP.", ap=ap)
        elif refusal.reason is RefusalReason.NEEDS_ABILITY:
            needs = styled(session.words.refusal(refusal), tip=Vitals(session, patient).infection().tip)
            how = joined(" ", [say("Nobody there can operate now."), needs])
        else:
            how = say("Bring a Medic to operate.")
        return Advice(joined(" ", [trouble, how]), "heal", command=operation(session, patient))
    return None


def _where_to_find(
    session: SunsetSession, trouble: Line, resource: Resource, lot: int | None = None, need: int = 0
) -> Advice:
    """Says where to get a resource that is needed on `lot`. The group may own it elsewhere."""
    view, say = session.view, session.app.say
    if lot is not None and view.owned(resource) >= need:
        return Advice(
            joined(" ", [trouble, say("The rest is in the stock or in other packs: meet at home.")])
        )
    if (source := likeliest_source(session, resource)) is None:
        return Advice(trouble)
    where = say(
        "Search ({search}) for it: try {place}.",
        place=session.words.place(source),
        **order_keys(session, "search"),
    )
    return Advice(joined(" ", [trouble, where]), lot=source)


def _food_warning(session: SunsetSession) -> Advice | None:
    return (
        _where_to_find(session, session.app.say("Food runs out at dawn."), "food")
        if food_short(session.view)
        else None
    )


def _attack_warning(session: SunsetSession, night: int) -> Advice | None:
    view = session.view
    due = [it for it in view.attacks if it.night == night and it.target in view.held]
    worst = min(due, key=lambda it: it.holds, default=None)
    if not worst or worst.holds * 100 >= session.tuning.advises.shaky_holds:
        return None
    line = session.app.say(
        "Tonight {place} holds {holds} unmanned. Shore up ({shore}), and end the day near it to defend."
        if night == view.day
        else "Tomorrow night {place} holds {holds} unmanned. Build up the barricade ({barricade}).",
        place=session.words.place(worst.target),
        holds=undefended_hold_chance(session, worst),
        **order_keys(session, "shore", "barricade"),
    )
    return Advice(line, lot=worst.target)
