"""These lines tell what a call takes, gives and threatens, and who guards a landmark and what for."""

from collections.abc import Iterator
from functools import partial

from game.sunset.content.calls import CallKind
from game.sunset.view import CallView, LandmarkView
from game.ui.narration.lists import commas
from game.ui.narration.sunset.effect_words import is_harmful, plain_effects
from game.ui.narration.sunset.events.calls import call_name
from game.ui.narration.sunset.triggers import owner_lines
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, joined, plain, styled


def call_heading(session: SunsetSession, call: CallView) -> Line:
    line = session.app.say(
        "{call}: {turns} {turns:turn|turns} left", call=call_name(session.words, call.kind), turns=call.turns
    )
    return styled(line, "accent", tip=partial(about_call, session, call))


def about_call(session: SunsetSession, call: CallView) -> list[Words]:
    return [session.app.tr(session.content.calls[call.kind].about), *call_terms(session, call)]


def call_terms(session: SunsetSession, call: CallView) -> list[Line]:
    """Returns what it takes, what it gives, and what happens if nobody comes."""
    say, words, kind = session.app.say, session.words, session.content.calls[call.kind]
    needs = [say("{count} {count:person|people}", count=kind.people)]
    needs += [[words.skill(skill), Span(f" {level}")] for skill, level in kind.skills.items()]
    needs.append(say("{ap} AP there", ap=kind.ap))
    if kind.cost and not call.paid:
        needs.append(words.resources(kind.cost))
    takes = styled(say("Takes: {needs}", needs=commas(needs)), tip=lambda: [session.app.tr(kind.about)])
    return [takes, *call_stakes(session, call)]


def call_stakes(session: SunsetSession, call: CallView) -> Iterator[Line]:
    say, kind = session.app.say, session.content.calls[call.kind]
    carried = say("Away from the stock, what they cannot carry is left on the lot.")
    if gives := plain_effects(
        session.words, session.content, kind.effects, session.app.tr("each who answers")
    ):
        yield styled(say("Brings: {effects}", effects=gives), tip=lambda: [carried])
    anyone = say("Anyone on the lot may be drawn into it.")
    if choices := _choices(session, kind):
        yield styled(
            choices, tip=lambda: [say("A scene gives the odds and the price of each."), anyone, carried]
        )
    missed = plain_effects(session.words, session.content, kind.missed)
    line = say("If missed: {effects}", effects=missed) if missed else say("If missed, it is only gone.")
    yield styled(line, tip=lambda: [say("This happens when the clock runs out.")])


def _choices(session: SunsetSession, kind: CallKind) -> Line:
    """Returns the first gain of each of its scene's choices."""
    gains = []
    for choice in session.content.scenes[kind.scene].choices.values() if kind.scene else ():
        good = [it for it in choice.passed.effects if not is_harmful(it)]
        if gain := plain_effects(session.words, session.content, good[:1]):
            gains.append(session.app.say("{gain} (at a risk)", gain=gain) if choice.test else gain)
    distinct = list({plain(gain): gain for gain in gains}.values())
    return session.app.say("A choice: {gains}", gains=joined(" / ", distinct)) if gains else []


def landmark_lines(session: SunsetSession, site: LandmarkView) -> list[Words]:
    say, tr, landmark = session.app.say, session.app.tr, session.content.landmarks[site.kind]
    for_good = tr("It is yours for good from the first capture, even if the building falls.")
    prize = Span(tr(landmark.about), "good", tip=lambda: [for_good])
    lines: list[Words] = [say("Won: {prize}" if site.taken else "Prize: {prize}", prize=prize)]
    if site.guarded:
        enemy = session.content.enemies[landmark.guardian]
        about: list[Words] = [
            tr(enemy.about),
            say("It rolls d10+{bonus}, never leaves, and cannot be lured.", bonus=enemy.bonus),
            *owner_lines(tr, session.content, enemy),
        ]
        lines.append(say("Guardian: {name}", name=Span(tr(enemy.name), "bad", tip=lambda: about)))
    return lines
