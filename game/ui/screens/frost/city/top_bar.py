"""Builds the top bar, which shows the day, the days that are left, and the resources."""

from functools import partial

from game.frost.content.stats import RESOURCES, Resource
from game.ui.narration.number_format import phase_name
from game.ui.screens.common.city_layout import BarItem, BarVariant
from game.ui.screens.frost.city.forecast import firewood_lines
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, styled


def bar_variants(play: FrostSession) -> list[BarVariant]:
    """Returns the bar's variants, longest first. The names go first, and then the deadline."""
    calendar = _calendar(play)
    full, bare = (
        [*calendar, *((each, _resource(play, each, named)) for each in RESOURCES)] for named in (True, False)
    )
    return [(full, 1), (bare, 1), ([bare[0], *bare[2:]], 1)]


def deadline(play: FrostSession) -> Line:
    say, days = play.app.say, play.view.days_left
    left = Span(days, "bad" if days <= play.tuning.advises.days else "cold", bold=True)
    rule = say(
        "The great frost comes before the dawn of day {day}, and nobody outlives it.",
        day=play.rules.weather.great_frost,
    )
    return styled(say("{days} {days:day|days} left", days=left), tip=lambda: [rule])


def _calendar(play: FrostSession) -> list[BarItem]:
    say, view = play.app.say, play.view
    phase = Span(phase_name(play.app.tr, view.phase), "accent", bold=True)
    day = say("Day {day} {phase}", day=Span(view.day, "bright"), phase=phase)
    turns = say("A day has three turns: morning, afternoon and evening. Then you sleep.")
    return [(None, styled(day, "text", tip=lambda: [turns])), (None, deadline(play))]


def _resource(play: FrostSession, resource: Resource, named: bool) -> Line:
    tr, count, tip = play.app.tr, play.view.goods.get(resource, 0), partial(_about_resource, play, resource)
    line = [Span(tr(play.content.resources[resource].name) + " ", tip=tip)] if named else []
    line.append(Span(count, "bright" if count else "disabled", tip=tip))
    if resource == "food":
        days = play.view.food_days
        tone = "bad" if days <= play.tuning.advises.food_days else "dim"
        line.append(Span(" " + tr("({days} {days:day|days})", days=days), tone, tip=tip))
    return line


def _about_resource(play: FrostSession, resource: Resource) -> list[Words]:
    lines: list[Words] = [*play.words.card(play.content.resources[resource])]
    if resource == "food":
        lines.append(play.app.say("Each night takes {count}.", count=play.view.meals))
    return [*lines, *firewood_lines(play)] if resource == "wood" else lines
