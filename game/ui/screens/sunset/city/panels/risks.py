"""This words the risks of an order: an ambush, and the enemies who hear it."""

from collections.abc import Iterator

from game.sunset.preview import Preview
from game.sunset.rules.ambush_odds import WorstAmbush
from game.ui.narration.number_format import risk
from game.ui.screens.sunset.city import noise
from game.ui.screens.sunset.city.explained_numbers import ambush_risk
from game.ui.screens.sunset.odds import chance_heard, enemy_count, win_chance
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, styled

_LEAST_SHOWN = 0.05  # of one of the dead


def risks(session: SunsetSession, plan: Preview) -> Iterator[Words]:
    say, rules = session.app.say, session.rules.ambush
    if plan.ambush and plan.ambush.high:
        how = say(
            "The dead stir with a chance of the lot's danger ({entering}% of that on walking in). "
            "The best Explorer then rolls for stealth against {stealth}, +1 for every {crowd} people and "
            "+{evening} in the evening. If that fails, {share}% of the dead there attack.",
            entering=rules.entering,
            stealth=rules.stealth,
            crowd=rules.crowd,
            evening=rules.evening,
            share=rules.share,
        )
        yield styled(say("Ambush {risk}", risk=ambush_risk(plan.ambush)), tip=lambda: [how])
        if lurking := session.run.ask(WorstAmbush(plan)):
            yield say(
                "If so, at worst against {count}: win {win}"
                if lurking.guessed
                else "If so, against {count}: win {win}",
                count=enemy_count(session, lurking.fight.enemies),
                win=win_chance(session, lurking.fight),
            )
    elif plan.ambush:
        yield Span(session.app.tr("No risk of ambush"), "dim")
    if plan.sounds and plan.lot is not None:
        yield from _noise(session, plan, plan.lot)
    yield from session.words.triggers(plan)


def _noise(session: SunsetSession, plan: Preview, lot: int) -> Iterator[Words]:
    say, level, heard = session.app.say, noise.usual_noise(plan), chance_heard(plan.sounds)
    known, reach = sum(noise.enemies_in_earshot(session, lot).values()), len(session.rules.noise.pull)
    coming = sum(noise.enemies_attracted(session, lot, level + session.view.lots[lot].noise).values())
    line = say("Noise {noise}", noise=Span(level, "warn"))
    if heard < 1:
        line = say("Noise {noise}, heard {risk}", noise=Span(level, "warn"), risk=risk(heard))
    how = say(
        "Noise adds to the danger here at once, and halves every turn. It carries {reach} {reach:lot|lots}. "
        "The dead known to be within earshot number {known}: on average, {coming} of them will set off "
        "towards it. Those on lots that nobody has scouted may come too.",
        reach=reach,
        known=known,
        coming=f"{coming:.1f}",
    )
    yield styled(line, tip=lambda: [how])
    if coming * heard >= _LEAST_SHOWN:
        draws = say("Draws about {coming} of {known} nearby", coming=f"{coming:.1f}", known=known)
        yield styled(draws, "dim", tip=lambda: [how])
