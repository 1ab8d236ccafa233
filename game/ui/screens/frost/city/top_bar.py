"""Builds the top bar, which shows the day, the days that are left, and the resources."""

from functools import partial

from game.frost.content.stats import Resource
from game.frost.view import View
from game.ui.narration.shared_names import phase_name
from game.ui.screens.common.city_layout import BarItem, BarVariant
from game.ui.screens.frost.city.forecast import firewood_lines
from game.ui.screens.frost.explained_numbers import last_night_line
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, styled


def bar_variants(session: FrostSession, view: View | None = None) -> list[BarVariant]:
    """Returns the variants for now or for an earlier view. The names go first, and then the deadline."""
    view = view or session.view
    calendar = _calendar(session, view)
    full, bare = (
        [*calendar, *((each, _resource(session, view, each, named)) for each in session.content.resources)]
        for named in (True, False)
    )
    return [(full, 1), (bare, 1), ([bare[0], *bare[len(calendar) :]], 1)]


def deadline(session: FrostSession, days: int) -> Line:
    say = session.app.say
    left = Span(days, "bad" if days <= session.tuning.advises.days else "cold", bold=True)
    rule = say(
        "The great frost comes before the dawn of day {day}, and nobody outlives it.",
        day=session.rules.weather.great_frost,
    )
    return styled(say("{days} {days:day|days} left", days=left), tip=lambda: [rule])


def _calendar(session: FrostSession, view: View) -> list[BarItem]:
    say = session.app.say
    if view.last_night:
        night = Span(session.app.tr("The last night"), "accent", True, tip=lambda: [last_night_line(session)])
        return [(None, [night])]
    phase = Span(phase_name(session.app.tr, view.phase), "accent", bold=True)
    day = say("Day {day} {phase}", day=Span(view.day, "bright"), phase=phase)
    turns = say("A day has three turns: morning, afternoon and evening. Then you sleep.")
    return [(None, styled(day, "text", tip=lambda: [turns])), (None, deadline(session, view.days_left))]


def _resource(session: FrostSession, view: View, resource: Resource, named: bool) -> Line:
    tr, count, tip = (
        session.app.tr,
        view.goods.get(resource, 0),
        partial(_about_resource, session, resource),
    )
    line = [Span(tr(session.content.resources[resource].name) + " ", tip=tip)] if named else []
    line.append(Span(count, "bright" if count else "disabled", tip=tip))
    if resource == "food":
        days = view.food_days
        tone = "bad" if days <= session.tuning.advises.food_days else "dim"
        line.append(Span(" " + tr("({days} {days:day|days})", days=days), tone, tip=tip))
    return line


def _about_resource(session: FrostSession, resource: Resource) -> list[Words]:
    lines: list[Words] = [*session.words.card(session.content.resources[resource])]
    if resource == "food":
        lines.append(session.app.say("Each night takes {count}.", count=session.view.meals))
    return [*lines, *firewood_lines(session)] if resource == "wood" else lines
