"""Words the forecast, and what the weather does to steps, nights and fires."""

from collections.abc import Sequence
from itertools import pairwise

from game.frost.view import Weather
from game.ui.narration.number_format import chance
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, styled


def forecast_line(session: FrostSession) -> Line:
    """Says how tomorrow differs from today. Its tooltip has the whole forecast."""
    tr, days = session.app.tr, session.view.forecast
    if len(days) < 2:
        return []
    if days[1].blizzard:
        words = Span(tr("A blizzard comes tomorrow."), "cold")
    elif days[1].by_night > days[0].by_night:
        words = Span(tr("Tomorrow will be colder."), "cold")
    else:
        words = Span(tr("Tomorrow will be no colder."), "dim")
    return styled(words, tip=lambda: [line for day in days for line in weather_lines(session, day)])


def deep_snow_lines(session: FrostSession) -> list[Words]:
    """Says why a step costs more than it did on the first day, if it does."""
    prices = session.rules.turn.move_energy
    if session.view.forecast[0].pick(prices) <= prices[0]:
        return []
    return [
        session.app.say(
            "The snow is deep: each further step costs {energy} Energy.", energy=session.view.move_energy
        )
    ]


def despair_lines(session: FrostSession) -> list[Words]:
    """Gives the odds of tonight's test against despair, if there is one."""
    if not (test := session.view.despair):
        spared = session.view.forecast[0].pick(session.rules.despair.difficulty)
        return [Span(session.app.tr("No despair while you stay with them."), "dim")] if spared else []
    say, harder = session.app.say, session.rules.despair.extra_difficulty(len(session.view.allies))
    odds = chance(test.pool.chance())
    line = say(
        "Holding off despair, alone: {chance}" if harder else "Holding off despair: {chance}", chance=odds
    )
    rule = [say("The night ends with this test. Each missing success costs 1 Sanity.")]
    rule += [say("With an ally it would be {count} easier.", count=harder)] * bool(harder)
    return [
        styled(
            line,
            "dim",
            tip=lambda: [*rule, session.words.skill_test(test), *session.words.contributions(test.shares)],
        )
    ]


def firewood_lines(session: FrostSession) -> list[Words]:
    """Says how much Wood a fire takes today, and each rise that is forecast."""
    days = session.view.forecast
    today = [session.app.say("A fire takes {count} Wood.", count=_wood(session, day)) for day in days[:1]]
    return [*today, *firewood_rises(session, days)]


def firewood_rises(session: FrostSession, days: Sequence[Weather]) -> list[Words]:
    return [
        styled(
            session.app.say("From day {day}, {count} Wood a fire.", day=day.day, count=_wood(session, day)),
            "warn",
        )
        for before, day in pairwise(days)
        if _wood(session, day) > _wood(session, before)
    ]


def _wood(session: FrostSession, day: Weather) -> int:
    return day.fire_wood(session.rules.fire, session.view.stats.get("kindling", 0))


def weather_lines(session: FrostSession, day: Weather) -> list[Words]:
    say = session.app.say
    cold = say(
        "Day {day}: cold {by_day} by day, and {by_night} at night.",
        day=day.day,
        by_day=Span(day.by_day, "cold"),
        by_night=Span(day.by_night, "cold"),
    )
    storm = Span(
        session.app.tr(
            "A blizzard, but you keep your free move."
            if session.view.walks_in_blizzards
            else "A blizzard: no free move."
        ),
        "cold",
        bold=True,
    )
    return [[cold, " ", storm] if day.blizzard else cold]
