"""The cold against your warmth, now and tonight, and the forecast."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from game.frost.preview import Exposure
from game.frost.view import Weather
from game.ui.narration.figures import chance, risk
from game.ui.screens.frost.play import Play
from game.ui.spans import Line, Span, Words, joined, styled
from game.ui.widgets.stack import Block
from game.ui.widgets.table import aligned

_GAUGE = 8  # cells, unless the cold has more levels than that


def cold_block(play: Play, width: int) -> Block:
    view, tr = play.view, play.app.tr
    hours = [(tr("Now"), view.exposure)] * (not view.exposure.night) + [(tr("Tonight"), view.tonight)]
    scale = max(max(each.cold for _, each in hours), *(day.by_night for day in view.forecast), 1)
    rows = [
        [
            styled(cell, tip=partial(exposure_lines, play, each))
            for cell in (Span(name, "dim"), gauge(each, scale), against(each), verdict(play, each))
        ]
        for name, each in hours
    ]
    today = view.forecast[:1]
    note = Span(tr("Blizzard"), "cold", bold=True) if today and today[0].blizzard else ""
    title = play.app.say("{cold} and {warmth}", cold=Span(tr("Cold"), "cold"), warmth=tr("warmth"))
    lines = [
        *aligned(rows, width, "llln"),
        _make_up(play),
        *despair(play),
        *filter(None, [forecast(play)]),
        *_dearer_fire(play, view.forecast[:2]),
    ]
    return Block("cold", title, lines, note, least=len(rows), rank=1)


def _make_up(play: Play) -> Line:
    """Of tonight's warmth."""
    tonight = play.view.tonight
    parts: list[Words] = [
        [play.words.source(it.source).text, " ", Span(it.amount, "accent")] for it in tonight.shares
    ]
    line = joined(" + ", parts) or play.app.say("Nothing keeps you warm.")
    return styled(line, "dim", tip=partial(exposure_lines, play, tonight))


def gauge(exposure: Exposure, scale: int) -> Line:
    """A column as long as the cold. The part that your warmth answers is solid, and the rest frosted."""
    degree = max(1, _GAUGE // max(_GAUGE // 2, scale))
    met = max(0, min(exposure.cold, exposure.warmth))
    return [
        Span("●", "cold" if exposure.short else "accent"),
        Span("▬" * degree * met, "accent"),
        Span("*" * degree * (exposure.cold - met), "background", bold=True, bg="cold"),
        Span("─" * degree * (scale - exposure.cold), "track"),
    ]


def against(exposure: Exposure) -> Line:
    sign = ">" if exposure.short else "≤"
    return [
        Span(exposure.cold, "cold", bold=True),
        Span(sign, "dim"),
        Span(exposure.warmth, "accent", bold=True),
    ]


def verdict(play: Play, exposure: Exposure) -> Line:
    if not exposure.short:
        return [Span(play.app.tr("warm"), "good")]
    return [Span("-♥ ", "bad"), risk(exposure.harm)]


def exposure_lines(play: Play, exposure: Exposure) -> list[Words]:
    say, words = play.app.say, play.words
    lines: list[Words] = [
        say("Cold {cold}, against warmth {warmth}:", cold=against(exposure)[0], warmth=against(exposure)[-1]),
        *words.shares(exposure.shares),
    ]
    if not exposure.test:
        return [*lines, styled(say("You are warm enough."), "good")]
    return [
        *lines,
        words.attempt(exposure.test),
        say(
            "Each missing success costs 1 Health. Before rerolls: hurt {harm}, Sick {sick}, dead {death}.",
            harm=risk(exposure.harm),
            sick=risk(exposure.sick),
            death=risk(exposure.death),
        ),
    ]


def forecast(play: Play) -> Line:
    """The cold of the days ahead, by day and by night."""
    days = play.view.forecast
    cells = [
        styled(
            Span(
                f"{day.by_day}/{day.by_night}{'*' * day.blizzard}",
                "cold",
                bold=day.by_night > before.by_night,
            ),
            tip=partial(weather_lines, play, day),
        )
        for before, day in pairwise(days)
    ]
    return styled(play.app.say("Next days: {days}", days=joined("  ", cells)), "dim") if cells else []


def deep_snow(play: Play) -> list[Words]:
    """Why a step costs more than it did on the first day, if it does."""
    prices = play.rules.turn.move_energy
    if play.view.forecast[0].pick(prices) <= prices[0]:
        return []
    return [
        play.app.say(
            "The snow is deep: each further step costs {energy} Energy.", energy=play.view.move_energy
        )
    ]


def despair(play: Play) -> list[Words]:
    """Tonight's test, if there is one."""
    if not (test := play.view.despair):
        return []
    line = play.app.say("Holding off despair: {chance}", chance=chance(test.pool.chance()))
    rule = play.app.tr("The night ends with this test. Each missing success costs 1 Sanity.")
    return [
        styled(line, "dim", tip=lambda: [rule, play.words.attempt(test), *play.words.shares(test.shares)])
    ]


def firewood(play: Play) -> list[Words]:
    """What a fire takes today, and each rise that is forecast."""
    days = play.view.forecast
    today = [play.app.say("A fire takes {count} Wood.", count=_wood(play, day)) for day in days[:1]]
    return [*today, *_dearer_fire(play, days)]


def _dearer_fire(play: Play, days: Sequence[Weather]) -> list[Words]:
    return [
        styled(
            play.app.say("From day {day}, {count} Wood a fire.", day=day.day, count=_wood(play, day)), "warn"
        )
        for before, day in pairwise(days)
        if _wood(play, day) > _wood(play, before)
    ]


def _wood(play: Play, day: Weather) -> int:
    return day.fire_wood(play.rules.fire, play.view.stats.get("kindling", 0))


def weather_lines(play: Play, day: Weather) -> list[Words]:
    say = play.app.say
    cold = say(
        "Day {day}: cold {by_day} by day, and {by_night} at night.",
        day=day.day,
        by_day=Span(day.by_day, "cold"),
        by_night=Span(day.by_night, "cold"),
    )
    storm = Span(play.app.tr("A blizzard: no free move."), "cold", bold=True)
    return [[cold, " ", storm] if day.blizzard else cold]
