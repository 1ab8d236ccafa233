"""The city screen shows these numbers in several places, each with a tooltip that explains it."""

from collections import Counter
from functools import partial

from game.sunset.preview import ChanceRange
from game.sunset.rules.hold_estimate import DefendedBy, Outlook
from game.sunset.view import AttackView, LotView
from game.ui.narration.number_format import chance, risk, rough_chance
from game.ui.screens.sunset.city.turn_end import possible_defenders
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, styled

_LEAST_DEATH_SHOWN = 0.02


def number_range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def percent_range(one: Span, other: Span) -> Line:
    """Joins two percentages as a range, or returns one if they read the same."""
    if one.text == other.text:
        return [one]
    # The ends are rounded outwards, since "<1->99%" is hard to read.
    low, high = one.text.replace("<1", "0").removesuffix("%"), other.text.replace(">99", "100")
    return [Span(low, one.tone), Span("-", "dim"), other.reworded(high)]


def ambush_risk(odds: ChanceRange) -> Line:
    return percent_range(risk(odds.low), risk(odds.high))


def about_work(session: SunsetSession) -> str:
    return session.app.tr("Work done, of the work needed. Everyone who takes part adds their roll to it.")


def about_barricade(session: SunsetSession) -> list[Words]:
    rule = session.app.tr(
        "The barricade. Attackers wear it down, and at 0 the building is lost. "
        "Defenders add 1 to their rolls for every {step} of it.",
        step=session.rules.barricades.per_bonus,
    )
    return [rule]


def about_capture(session: SunsetSession) -> list[Words]:
    needs = session.app.tr(
        "A capture needs danger of {most}% or less, a Tool to hand, and a Technician who can lead it. "
        "All who help add their Technician rolls to the work.",
        most=session.rules.capture.most_danger,
    )
    return [needs]


def about_ap(session: SunsetSession) -> list[Words]:
    return [session.app.tr("Action points, from each who takes part. They come back every turn.")]


def barricade_or_danger(session: SunsetSession, lot: LotView) -> Line:
    if not lot.held:
        return styled(session.app.say("Danger {danger}", danger=danger(session, lot)), "dim")
    strength = Span(lot.held.barricade, "info", tip=partial(about_barricade, session))
    return styled(session.app.say("Barricade {strength}", strength=strength), "dim")


def _holds(session: SunsetSession, attack: AttackView) -> Words:
    """Returns the chance to hold, which is only the best case while a horde can still grow."""
    if attack.room and round(attack.holds * 100):
        return session.app.say("at most {chance}", chance=chance(attack.holds))
    return chance(attack.holds)


def defended_outlook(session: SunsetSession, attack: AttackView) -> Outlook:
    who = possible_defenders(session, attack.night)
    return session.run.ask(DefendedBy(attack.target, attack.night, who))


def defence_forecast(session: SunsetSession, attack: AttackView, who: tuple[int, ...] | None = None) -> Line:
    """Words the chance to hold and the risk of a death, by default with all who can be there."""
    say = session.app.say
    who = possible_defenders(session, attack.night) if who is None else who
    if not who:
        return say("holds {holds}: nobody can be there", holds=undefended_hold_chance(session, attack))
    rule = session.app.tr(
        "An estimate that the wall stands, if its defenders take the best jobs in each wave."
    )

    def about() -> list[Words]:
        return [rule, session.words.names(who), *about_attack(session, attack)]

    outlook = session.run.ask(DefendedBy(attack.target, attack.night, who))
    figure: Words = ["~", rough_chance(outlook.holds)]
    if attack.room:
        figure = say("at most {chance}", chance=rough_chance(outlook.holds))
    line = say(
        "holds {holds} if all defend it"
        if len(who) == sum(each.able for each in session.view.survivors.values())
        else "holds {holds} with the {count} who can be there",
        holds=styled(figure, tip=about),
        count=Span(len(who), tip=about),
    )
    if outlook.death >= _LEAST_DEATH_SHOWN:
        why = say("An estimate, if all of them go out to fight. Other jobs at nightfall may lower it.")
        death = styled(["~", risk(outlook.death)], tip=lambda: [why])
        return say("{forecast}; in a fight, a death {death}", forecast=line, death=death)
    return line


def worst_attack(session: SunsetSession, lot: int) -> AttackView:
    """Returns the attack on a building that its defenders are least likely to hold."""
    attacks = (it for it in session.view.attacks if it.target == lot)
    return min(attacks, key=lambda it: (defended_outlook(session, it).holds, it.night))


def undefended_hold_chance(session: SunsetSession, attack: AttackView) -> Line:
    """Returns the chance that the building holds with nobody in it."""

    def parts() -> list[Words]:
        held = session.view.lots[attack.target].held
        odds = session.app.say(
            "The chance that the barricade of {barricade} holds with nobody behind it. Each attacker "
            "who gets past the traps and guns does d{sides} damage. You post defenders at nightfall.",
            barricade=held.barricade if held else 0,
            sides=session.rules.barricades.damage,
        )
        return [session.words.enemies(attack.enemies), odds]

    return styled(_holds(session, attack), tip=parts)


def danger_tone(session: SunsetSession, figure: int) -> str:
    advises = session.tuning.advises
    if figure <= session.rules.capture.most_danger:
        return "good"
    return "bad" if figure >= advises.bad_danger else "warn" if figure >= advises.warn_danger else "text"


def danger(session: SunsetSession, lot: LotView) -> Span:
    low, high = lot.danger
    return Span(
        f"{number_range(low, high)}%", danger_tone(session, high), tip=partial(about_danger, session, lot)
    )


def about_danger(session: SunsetSession, lot: LotView) -> list[Words]:
    say = session.app.say
    parts: list[Words] = [say("Danger is the threat of the dead on a lot, plus the noise there.")]
    if lot.enemies is None:
        parts.append(say("Its dead are not counted, but its danger lies in this range. Scout it to know."))
    for kind, count in Counter(lot.enemies or ()).items():
        parts.append(
            [f"{count * session.content.enemies[kind].threat:+4} ", session.words.enemies((kind,) * count)]
        )
    if lot.noise:
        parts.append([f"{lot.noise:+4} ", say("noise, which halves every turn")])
    if lot.enemies == () and lot.noise > (alone := session.rules.noise.alone):
        parts.append(say("With no dead here, noise counts for at most {most}%.", most=alone))
    return [*parts, say("A capture needs {most}% or less.", most=session.rules.capture.most_danger)]


def about_packs(session: SunsetSession, lot: LotView) -> list[Words]:
    say, words = session.app.say, session.words
    lines: list[Words] = [
        say(
            "A pack: {enemies}" if pack.target is None else "A pack that will attack {place}: {enemies}",
            enemies=words.enemies(pack.enemies),
            place=words.place(lot.lot if pack.target is None else pack.target),
        )
        for pack in reversed(lot.packs)
    ]
    return [*lines, Span(session.app.tr("A fight is against a whole pack. A lure can split one."), "dim")]


def about_attack(session: SunsetSession, attack: AttackView) -> list[Words]:
    say, words = session.app.say, session.words
    place = words.place(attack.target)
    lines: list[Words] = [
        say("Night {night}: {enemies}", night=attack.night, enemies=words.enemies(attack.enemies))
    ]
    if attack.waves > 1:
        lines.append(say("They come in {count} {count:wave|waves}.", count=attack.waves))
    if attack.room:
        lines.append(say("It may pick up {count} more on its way.", count=attack.room))
    if attack.route:
        lines.append(say("Traps on its route thin it, a lure splits it, and loud noise turns it."))
    if attack.target in session.view.held:
        lines.append(
            say("{place}: holds {holds} if nobody defends", place=place, holds=_holds(session, attack))
        )
    elif not attack.route:
        lines.append(
            say("There is no wall to hide behind: they will find the largest squad, wherever it is.")
        )
    return lines
