"""The city screen shows these numbers in several places, each with a tooltip that explains it."""

from collections import Counter
from functools import partial

from game.sunset.preview import ChanceRange
from game.sunset.view import AttackView, LotView
from game.ui.narration.number_format import chance, risk
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, styled


def number_range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def percent_range(one: Span, other: Span) -> Line:
    """Joins two percentages as a range, or returns one if they read the same."""
    if one.text == other.text:
        return [one]
    return [Span(one.text.removesuffix("%"), one.tone), Span("-", "dim"), other]


def ambush_risk(odds: ChanceRange) -> Line:
    return percent_range(risk(odds.low), risk(odds.high))


def about_work(session: SunsetSession) -> str:
    return session.app.tr("Work done, of the work needed. Everyone who takes part adds their roll to it.")


def about_goal(session: SunsetSession) -> Line:
    return session.app.say(
        "Start an evening with {goal} buildings, and hold that many at dawn, to win.", goal=session.view.goal
    )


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

    return styled(chance(attack.holds), tip=parts)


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
    return about_enemies(session, lot.enemies, lot.noise, stale=bool(lot.age) and not lot.scouted)


def about_enemies(
    session: SunsetSession, enemies: tuple[str, ...] | None, noise: int, *, stale: bool
) -> list[Words]:
    say = session.app.say
    parts: list[Words] = [say("Danger is the threat of the dead on a lot, plus the noise there.")]
    if enemies is None:
        parts.append(say("Nobody has scouted it: this is what is usual so far from the shelter."))
    elif stale:
        parts.append(say("The dead wander: the older the count, the less it can be trusted."))
    for kind, count in Counter(enemies or ()).items():
        parts.append(
            [f"{count * session.content.enemies[kind].threat:+4} ", session.words.enemies((kind,) * count)]
        )
    if noise:
        parts.append([f"{noise:+4} ", say("noise, which halves every turn")])
    return [*parts, say("A capture needs {most}% or less.", most=session.rules.capture.most_danger)]


def about_attack(session: SunsetSession, attack: AttackView) -> list[Words]:
    say, words = session.app.say, session.words
    return [
        say("Night {night}: {enemies}", night=attack.night, enemies=words.enemies(attack.enemies)),
        say("{place}: holds {holds} unmanned", place=words.place(attack.target), holds=chance(attack.holds)),
    ]
