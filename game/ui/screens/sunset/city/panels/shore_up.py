"""This previews the order to shore up: what is done for each building, and who leaves their squad for it."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.sunset.preview import Errand, Preview
from game.ui.narration.number_format import chance
from game.ui.screens.sunset.city.explained_numbers import (
    about_attack,
    defence_forecast,
    number_range,
    worst_attack,
)
from game.ui.screens.sunset.city.panels.facts import Fact
from game.ui.screens.sunset.city.panels.preview import check_odds
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, styled

_MOST_SPELT_OUT = 2
"""With more buildings than this, one line stands for all their errands."""


def errand_facts(session: SunsetSession, plan: Preview) -> Iterator[Fact]:
    say, lots = session.app.say, dict.fromkeys(errand.lot for errand in plan.errands)
    facts = [fact for lot in lots for fact in _building(session, lot, plan.errands)]
    if len(lots) <= _MOST_SPELT_OUT:
        yield from facts
    else:
        line = say(
            "Sends {people} to {count} {count:building|buildings}", people=len(plan.errands), count=len(lots)
        )
        yield Fact(line, lambda: [fact.words for fact in facts])
    if plan.cost:
        enough = say("They stop once it is enough.")
        yield Fact(say("Costs up to {cost}", cost=session.words.resources(plan.cost)), lambda: [enough])
    if leaving := _leaving(session, plan):
        line = say("Leaving their squad: {names}", names=session.words.people(leaving))
        back = say(
            "Those who are taking a building go back to it. Regroup, among all orders, fetches the rest."
        )
        yield Fact(styled(line, "warn"), lambda: [back])


def _building(session: SunsetSession, lot: int, errands: Sequence[Errand]) -> Iterator[Fact]:
    attack = worst_attack(session, lot)
    place, forecast = styled(session.words.place(lot), "bright"), defence_forecast(session, attack)
    days = attack.night - session.view.day
    line = session.app.say(
        "{place}, in {days} {days:day|days}: {forecast}" if days else "{place}: {forecast}",
        place=place,
        days=Span(days, tip=partial(about_attack, session, attack)),
        forecast=forecast,
    )
    yield Fact(line)
    for each in errands:
        if each.lot == lot:
            yield Fact(["· ", _errand(session, each)], partial(_about_errand, session, each))


def _errand(session: SunsetSession, errand: Errand) -> Line:
    say, who, gain = (
        session.app.say,
        session.words.person(errand.who),
        Span(number_range(*errand.gain), "good"),
    )
    if errand.roll:
        return say(
            "{who} lures {gain} away: {chance}", who=who, gain=gain, chance=chance(errand.roll.chance())
        )
    return say(
        "{who} barricades ×{count}: +{gain} each time" if errand.goes > 1 else "{who} barricades: +{gain}",
        who=who,
        count=errand.goes,
        gain=gain,
    )


def _about_errand(session: SunsetSession, errand: Errand) -> list[Words]:
    worker, purpose = session.view.survivors[errand.who], "luring" if errand.lures else "building"
    roll = [check_odds(session, errand.roll)] if errand.roll else []
    return [*roll, *session.words.bonus_parts(worker, purpose)]


def _leaving(session: SunsetSession, plan: Preview) -> list[int]:
    """Returns those who walk off from others."""
    view, walks = session.view, {it.who: it.lot for it in plan.errands if it.legs}
    return [
        who
        for who, goal in walks.items()
        if any(walks.get(mate.id, mate.lot) != goal for mate in view.squads()[view.survivors[who].lot])
    ]
