"""This previews the order to shore up: who goes where, to do what, and which squads it splits."""

from collections.abc import Iterator
from itertools import groupby

from game.sunset.preview import Errand, Preview
from game.ui.narration.number_format import chance
from game.ui.screens.sunset.city.advice.base import order_keys
from game.ui.screens.sunset.city.explained_numbers import number_range, undefended_hold_chance
from game.ui.screens.sunset.city.panels.preview import check_odds
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, styled


def errand_rows(session: SunsetSession, plan: Preview) -> Iterator[Words]:
    say = session.app.say
    for lot, errands in groupby(plan.errands, lambda it: it.lot):
        attack = min((it for it in session.view.attacks if it.target == lot), key=lambda it: it.night)
        place = styled(session.words.place(lot), "bright")
        yield say(
            "{place}: holds {holds} unmanned", place=place, holds=undefended_hold_chance(session, attack)
        )
        yield from ([Span("· "), *_errand(session, each)] for each in errands)
    if plan.cost:
        yield say("Costs up to {cost}", cost=session.words.resources(plan.cost))
    yield from (styled(line, "warn") for line in _split_warnings(session, plan))
    yield styled(say("They stop once it is enough."), "dim")


def _errand(session: SunsetSession, errand: Errand) -> Line:
    say, who, gain = (
        session.app.say,
        session.words.person(errand.who),
        Span(number_range(*errand.gain), "good"),
    )
    purpose = "luring" if errand.lures else "building"
    about = session.words.bonus_parts(session.view.survivors[errand.who], purpose)
    if roll := errand.roll:
        line = say(
            "{who} sets a lure: {chance} to keep {gain} away",
            who=who,
            chance=chance(roll.chance()),
            gain=gain,
        )
        about.insert(0, check_odds(session, roll))
    else:
        line = say(
            "{who} barricades ×{count}: +{gain} each time"
            if errand.goes > 1
            else "{who} barricades: +{gain}",
            who=who,
            count=errand.goes,
            gain=gain,
        )
    return styled(line, tip=about.copy)


def _split_warnings(session: SunsetSession, plan: Preview) -> Iterator[Line]:
    """Warns of those who walk off from others. Only a standing order brings them back."""
    view, say = session.view, session.app.say
    ends = {it.id: it.lot for it in view.survivors.values()} | {
        it.who: it.lot for it in plan.errands if it.legs
    }
    walkers = [view.survivors[it.who] for it in plan.errands if it.legs]
    leaving = [it for it in walkers if any(ends[mate.id] != ends[it.id] for mate in view.squads()[it.lot])]
    if staying := [it.id for it in leaving if not it.task]:
        yield say(
            "This splits the squad: {names} {count:goes|go} there, and {count:stays|stay}. "
            "Regroup, in the list of orders ({orders}), brings everyone together.",
            names=session.words.people(staying, None),
            count=len(staying),
            **order_keys(session, "orders"),
        )
    if returning := [it.id for it in leaving if it.task]:
        yield say(
            "{names} {count:leaves|leave} the team for this, and then {count:goes|go} back.",
            names=session.words.people(returning, None),
            count=len(returning),
        )
