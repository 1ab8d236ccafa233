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


def top_warning(play: SunsetSession) -> Advice | None:
    """Returns the gravest warning. Whatever would kill before tomorrow comes first."""
    sick, day = patients(play.view), play.view.day
    failing = [each for each in sick if not each.able or 0 < (each.turns_to_live or 0) <= len(Phase)]
    return (
        _untreated(play, failing)
        or _attack_warning(play, day)
        or _food_warning(play)
        or _untreated(play, sick)
        or _attack_warning(play, day + 1)
    )


def _untreated(play: SunsetSession, sick: list[SurvivorView]) -> Advice | None:
    say = play.app.say
    for patient in sick:
        if not isinstance(refusal := play.plan(operation(play, patient)), Refusal):
            continue
        trouble = describe_patient(play, patient)
        if refusal.reason is RefusalReason.LACKS:
            price = play.words.resources({"medicine": int(refusal.facts["need"])})
            have = Span(refusal.facts["have"], tip=price[0].tip)
            lack = say("An operation takes {cost}: {have} at hand.", cost=price, have=have)
            return _where_to_find(
                play, joined(" ", [trouble, lack]), "medicine", patient.lot, int(refusal.facts["need"])
            )
        if refusal.reason is RefusalReason.NO_AP:
            ap = Span(play.rules.medicine.operation_ap, tip=partial(about_ap, play))
            how = say("An operation takes a Medic with {ap} AP.", ap=ap)
        elif refusal.reason is RefusalReason.NEEDS_ABILITY:
            needs = styled(play.words.refusal(refusal), tip=Vitals(play, patient).infection().tip)
            how = joined(" ", [say("Nobody there can operate now."), needs])
        else:
            how = say("Bring a Medic to operate.")
        return Advice(joined(" ", [trouble, how]), "heal", command=operation(play, patient))
    return None


def _where_to_find(
    play: SunsetSession, trouble: Line, resource: Resource, lot: int | None = None, need: int = 0
) -> Advice:
    """Says where to get a resource that is needed on `lot`. The group may own it elsewhere."""
    view, say = play.view, play.app.say
    if lot is not None and view.owned(resource) >= need:
        return Advice(
            joined(" ", [trouble, say("The rest is in the stock or in other packs: meet at home.")])
        )
    if (source := likeliest_source(play, resource)) is None:
        return Advice(trouble)
    where = say(
        "Search ({search}) for it: try {place}.", place=play.words.place(source), **order_keys(play, "search")
    )
    return Advice(joined(" ", [trouble, where]), lot=source)


def _food_warning(play: SunsetSession) -> Advice | None:
    return (
        _where_to_find(play, play.app.say("Food runs out at dawn."), "food")
        if food_short(play.view)
        else None
    )


def _attack_warning(play: SunsetSession, night: int) -> Advice | None:
    view = play.view
    due = [it for it in view.attacks if it.night == night and it.target in view.held]
    worst = min(due, key=lambda it: it.holds, default=None)
    if not worst or worst.holds * 100 >= play.tuning.advises.shaky_holds:
        return None
    line = play.app.say(
        "Tonight {place} holds {holds} unmanned. Shore up ({shore}), and end the day near it to defend."
        if night == view.day
        else "Tomorrow night {place} holds {holds} unmanned. Build up the barricade ({barricade}).",
        place=play.words.place(worst.target),
        holds=undefended_hold_chance(play, worst),
        **order_keys(play, "shore", "barricade"),
    )
    return Advice(line, lot=worst.target)
