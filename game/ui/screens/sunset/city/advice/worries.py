"""The gravest trouble that no single order mends, and what to do about it. It stands above the advice."""

from functools import partial

from game.city.clock import Phase
from game.engine.commands import Refusal
from game.sunset.content.stats import Resource
from game.sunset.refusals import RefusalReason
from game.sunset.view import SurvivorView
from game.ui.screens.sunset.city.advice.care import operation, patients, plight
from game.ui.screens.sunset.city.advice.counsel import Advice, caps
from game.ui.screens.sunset.city.attention import likeliest_source
from game.ui.screens.sunset.city.figures import about_ap, unmanned
from game.ui.screens.sunset.larder import food_short
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, joined, styled


def worry(play: Play) -> Advice | None:
    """Whatever would kill before tomorrow comes first."""
    sick, day = patients(play.view), play.view.day
    failing = [each for each in sick if not each.able or 0 < (each.turns_to_live or 0) <= len(Phase)]
    return (
        _untreated(play, failing)
        or _attack(play, day)
        or _famine(play)
        or _untreated(play, sick)
        or _attack(play, day + 1)
    )


def _untreated(play: Play, sick: list[SurvivorView]) -> Advice | None:
    say = play.app.say
    for patient in sick:
        if not isinstance(refusal := play.plan(operation(play, patient)), Refusal):
            continue
        trouble = plight(play, patient)
        if refusal.reason is RefusalReason.LACKS:
            price = play.words.resources({"medicine": int(refusal.facts["need"])})
            have = Span(refusal.facts["have"], tip=price[0].tip)
            lack = say("An operation takes {cost}: {have} at hand.", cost=price, have=have)
            return _fetch(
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


def _fetch(play: Play, trouble: Line, resource: Resource, lot: int | None = None, need: int = 0) -> Advice:
    """`need` is wanted on `lot`: the group may own that much already, but somewhere else."""
    view, say = play.view, play.app.say
    if lot is not None and view.owned(resource) >= need:
        return Advice(
            joined(" ", [trouble, say("The rest is in the stock or in other packs: meet at home.")])
        )
    if (source := likeliest_source(play, resource)) is None:
        return Advice(trouble)
    where = say(
        "Search ({search}) for it: try {place}.", place=play.words.place(source), **caps(play, "search")
    )
    return Advice(joined(" ", [trouble, where]), lot=source)


def _famine(play: Play) -> Advice | None:
    return _fetch(play, play.app.say("Food runs out at dawn."), "food") if food_short(play.view) else None


def _attack(play: Play, night: int) -> Advice | None:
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
        holds=unmanned(play, worst),
        **caps(play, "shore", "barricade"),
    )
    return Advice(line, lot=worst.target)
