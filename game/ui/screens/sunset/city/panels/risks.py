"""This words the risks of an order: an ambush, and the enemies who hear it."""

from collections.abc import Iterator
from functools import partial

from game.sunset.preview import Preview
from game.sunset.rules.ambush_odds import WorstAmbush
from game.ui.narration.number_format import chance, risk
from game.ui.screens.sunset.city import noise
from game.ui.screens.sunset.city.explained_numbers import ambush_risk
from game.ui.screens.sunset.city.panels.facts import Fact, trigger_facts
from game.ui.screens.sunset.odds import chance_heard, fight_sums
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, styled


def risks(session: SunsetSession, plan: Preview) -> Iterator[Fact]:
    say = session.app.say
    if plan.ambush and plan.ambush.high:
        yield Fact(say("Ambush {risk}", risk=ambush_risk(plan.ambush)), partial(_about_ambush, session))
        if lurking := session.run.ask(WorstAmbush(plan)):
            line = say(
                "If so, {win} to beat up to {count}"
                if lurking.guessed
                else "If so, {win} to beat a pack of {count}",
                count=len(lurking.fight.enemies),
                win=chance(lurking.fight.win_pushed),
            )
            yield Fact(line, partial(fight_sums, session, lurking.fight))
    elif plan.ambush:
        yield Fact(Span(session.app.tr("No risk of ambush"), "dim"))
    if plan.sounds and plan.lot is not None:
        heard = chance_heard(plan.sounds)
        line = (
            say("{risk} that the dead hear it", risk=risk(heard))
            if heard < 1
            else styled(say("Loud: it may draw the dead"), "warn")
        )
        yield Fact(line, partial(_about_noise, session, plan, plan.lot))
    yield from trigger_facts(session, plan)


def _about_ambush(session: SunsetSession) -> list[Words]:
    rules = session.rules.ambush
    how = session.app.say(
        "The dead stir with a chance of the lot's danger ({entering}% of that on walking in). "
        "The best Explorer then rolls for stealth against {stealth}, +1 for every {crowd} people and "
        "+{evening} in the evening. If that fails, they are attacked.",
        entering=rules.entering,
        stealth=rules.stealth,
        crowd=rules.crowd,
        evening=rules.evening,
    )
    return [how]


def _about_noise(session: SunsetSession, plan: Preview, lot: int) -> list[Words]:
    how = session.app.say(
        "The noise adds about {noise} to the danger here, and halves every turn. It carries {reach} "
        "{reach:lot|lots}, and any pack that hears it may come. Counted dead within earshot: {known}.",
        noise=noise.usual_noise(plan),
        reach=len(session.rules.noise.pull),
        known=sum(noise.enemies_in_earshot(session, lot).values()),
    )
    return [how]
