"""This builds After Sunset's help from the text in assets/help/ and the numbers of the rules in play."""

from collections.abc import Iterator, Mapping

from game.content.model import Problem
from game.content.text import Catalogue
from game.sunset.content.rules import Cost, Rules
from game.sunset.content.schema import Content
from game.sunset.content.stats import STATS
from game.ui.app import App
from game.ui.narration.sunset.goals import by_army, by_holding, has_both
from game.ui.narration.sunset.stats import level_for
from game.ui.screens.common.help import HelpScreen
from game.ui.screens.common.help_content import (
    Article,
    HelpContent,
    number_span,
    placeholder_names,
    placeholder_values,
)
from game.ui.screens.sunset.help_lists import LISTINGS, ContentLists
from game.ui.spans import Line, Span, joined, say

SECTION = "sunset_help"
_COSTS = ("barricades_trap_cost", "machines_restore_cost", "machines_radio_cost")
_OF_THE_ARMY = {"goal_army_day", "machines_broadcast_days"}


class Manual(HelpContent):
    def problems(self) -> Iterator[Problem]:
        known = {*placeholder_names(Rules), *_COSTS, *(f"level_{stat}" for stat in STATS)}
        return self.check_references(known, list(LISTINGS))


def help_screen(app: App, content: Content, rules: Rules) -> HelpScreen:
    return HelpScreen(app, help_articles(app, content, rules))


def help_articles(app: App, content: Content, rules: Rules) -> list[Article]:
    figures, lists = _placeholder_values(app.tr, content, rules), ContentLists(app.tr, content, rules)
    manual = app.library.section(SECTION, Manual)
    unused = set() if rules.goal.by_army else _OF_THE_ARMY
    articles = manual.articles(app.tr, figures, lambda listing: LISTINGS[listing](lists), unused)
    own = [say(app.tr, ending.goal) for ending in content.endings.values() if ending.goal]
    for index, (name, article) in enumerate(zip(manual.topics, articles, strict=True)):
        if name == "goal":  # Its own text tells of both of the game's ways to win.
            usual = article.lines if has_both(rules) else _ways_left(app.tr, rules)
            articles[index] = Article(article.title, [*(it for line in own for it in (line, "")), *usual])
    return articles


def _ways_left(tr: Catalogue, rules: Rules) -> list[Line]:
    return [*by_holding(tr, rules), *by_army(tr, rules)]


def goal_lines(app: App, content: Content, rules: Rules) -> list[Line]:
    """Returns the opening. Its first line tells of both of the game's ways to win."""
    lines = app.library.section(SECTION, Manual).goal(app.tr, _placeholder_values(app.tr, content, rules))
    return lines if has_both(rules) else [*_ways_left(app.tr, rules), *lines[1:]]


def _placeholder_values(tr: Catalogue, content: Content, rules: Rules) -> Mapping[str, Span | Line]:
    costs = rules.barricades.trap_cost, rules.machines.restore_cost, rules.machines.radio_cost
    return {
        **dict(placeholder_values(rules)),
        **{name: _cost(tr, content, cost) for name, cost in zip(_COSTS, costs, strict=True)},
        **{f"level_{stat}": number_span(level_for(content, stat)) for stat in STATS},
    }


def _cost(tr: Catalogue, content: Content, cost: Cost) -> Line:
    parts = [
        say(tr, "{count} {resource}", count=number_span(count), resource=tr(content.resources[name].name))
        for name, count in cost.items()
    ]
    return joined(" + ", parts) or say(tr, "nothing")
