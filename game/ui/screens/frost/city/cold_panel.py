"""Compares the cold with the survivor's warmth, now and tonight."""

from functools import partial

from game.frost.preview import Exposure
from game.ui.narration.number_format import risk
from game.ui.screens.frost.city.forecast import despair_lines, firewood_rises, forecast_line
from game.ui.screens.frost.explained_numbers import sign
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, styled
from game.ui.widgets.stack import Block
from game.ui.widgets.table import aligned


def cold_block(session: FrostSession, width: int) -> Block:
    view, tr = session.view, session.app.tr
    hours = [(tr("Now"), view.exposure)] * (not view.exposure.night) + [(tr("Tonight"), view.tonight)]
    rows = [
        [
            styled(cell, tip=partial(exposure_lines, session, each))
            for cell in (Span(name, "dim"), cold_and_warmth(session, each), cold_risk(session, each))
        ]
        for name, each in hours
    ]
    note = Span(tr("Blizzard"), "cold", bold=True) if any(it.blizzard for it in view.forecast[:1]) else ""
    title = session.app.say(
        "{cold} and {warmth}",
        cold=[*session.icon("cold"), Span(tr("Cold"), "cold")],
        warmth=[*session.icon("warmth"), Span(tr("warmth"))],
    )
    lines = [
        *aligned(rows, width, "lln"),
        *despair_lines(session),
        *filter(None, [forecast_line(session)]),
        *firewood_rises(session, view.forecast[:2]),
    ]
    return Block("cold", title, lines, note, least=len(rows), rank=1)


def cold_and_warmth(session: FrostSession, exposure: Exposure) -> Line:
    cold, warmth = _figures(exposure)
    return [sign(session, "cold"), cold, Span(" "), sign(session, "warmth"), warmth]


def _figures(exposure: Exposure) -> tuple[Span, Span]:
    return Span(exposure.cold, "cold", bold=True), Span(exposure.warmth, "accent", bold=True)


def cold_risk(session: FrostSession, exposure: Exposure) -> Line:
    if not exposure.short:
        return [Span(session.app.tr("warm"), "good")]
    return styled(session.app.say("harm {risk}", risk=risk(exposure.harm)), "bad")


def exposure_lines(session: FrostSession, exposure: Exposure) -> list[Words]:
    say, words = session.app.say, session.words
    cold, warmth = _figures(exposure)
    lines: list[Words] = [
        say("Cold {cold}, against warmth {warmth}:", cold=cold, warmth=warmth),
        *words.contributions(exposure.shares),
    ]
    if not exposure.test:
        return [*lines, styled(say("You are warm enough."), "good")]
    return [
        *lines,
        words.skill_test(exposure.test),
        say(
            "Each missing success costs 1 Health. Before rerolls: hurt {harm}, Sick {sick}, dead {death}.",
            harm=risk(exposure.harm),
            sick=risk(exposure.sick),
            death=risk(exposure.death),
        ),
    ]
