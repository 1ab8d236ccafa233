"""Compares the cold with the survivor's warmth, now and tonight."""

from functools import partial

from game.frost.preview import Exposure
from game.ui.narration.number_format import risk
from game.ui.screens.frost.city.forecast import despair_lines, firewood_rises, forecast_line
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, joined, styled
from game.ui.widgets.stack import Block
from game.ui.widgets.table import aligned

_GAUGE = 8  # cells, unless the cold has more levels than that


def cold_block(session: FrostSession, width: int) -> Block:
    view, tr = session.view, session.app.tr
    hours = [(tr("Now"), view.exposure)] * (not view.exposure.night) + [(tr("Tonight"), view.tonight)]
    scale = max(max(each.cold for _, each in hours), *(day.by_night for day in view.forecast), 1)
    rows = [
        [
            styled(cell, tip=partial(exposure_lines, session, each))
            for cell in (
                Span(name, "dim"),
                thermometer(each, scale),
                cold_and_warmth(each),
                cold_risk(session, each),
            )
        ]
        for name, each in hours
    ]
    today = view.forecast[:1]
    note = Span(tr("Blizzard"), "cold", bold=True) if today and today[0].blizzard else ""
    title = session.app.say("{cold} and {warmth}", cold=Span(tr("Cold"), "cold"), warmth=tr("warmth"))
    lines = [
        *aligned(rows, width, "llln"),
        _warmth_sources(session),
        *despair_lines(session),
        *filter(None, [forecast_line(session)]),
        *firewood_rises(session, view.forecast[:2]),
    ]
    return Block("cold", title, lines, note, least=len(rows), rank=1)


def _warmth_sources(session: FrostSession) -> Line:
    """Lists where tonight's warmth comes from."""
    tonight = session.view.tonight
    parts: list[Words] = [
        [session.words.source(it.source).text, " ", Span(it.amount, "accent")] for it in tonight.shares
    ]
    line = joined(" + ", parts) or session.app.say("Nothing keeps you warm.")
    return styled(line, "dim", tip=partial(exposure_lines, session, tonight))


def thermometer(exposure: Exposure, scale: int) -> Line:
    """Returns a bar as long as the cold. The part that warmth covers is solid, and the rest frosted."""
    degree = max(1, _GAUGE // max(_GAUGE // 2, scale))
    met = max(0, min(exposure.cold, exposure.warmth))
    return [
        Span("●", "cold" if exposure.short else "accent"),
        Span("▬" * degree * met, "accent"),
        Span("*" * degree * (exposure.cold - met), "background", bold=True, bg="cold"),
        Span("─" * degree * (scale - exposure.cold), "track"),
    ]


def cold_and_warmth(exposure: Exposure) -> Line:
    sign = ">" if exposure.short else "≤"
    return [
        Span(exposure.cold, "cold", bold=True),
        Span(sign, "dim"),
        Span(exposure.warmth, "accent", bold=True),
    ]


def cold_risk(session: FrostSession, exposure: Exposure) -> Line:
    if not exposure.short:
        return [Span(session.app.tr("warm"), "good")]
    return [Span("-♥ ", "bad"), risk(exposure.harm)]


def exposure_lines(session: FrostSession, exposure: Exposure) -> list[Words]:
    say, words = session.app.say, session.words
    lines: list[Words] = [
        say(
            "Cold {cold}, against warmth {warmth}:",
            cold=cold_and_warmth(exposure)[0],
            warmth=cold_and_warmth(exposure)[-1],
        ),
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
