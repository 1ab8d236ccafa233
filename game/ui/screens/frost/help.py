"""Builds The Long Frost's help. Its words are in assets/help/, and its numbers are the rules' own."""

from collections.abc import Callable, Iterator, Mapping

from game.content.model import Problem
from game.frost.content.rules import Rules
from game.frost.content.schema import Content
from game.ui.app import App
from game.ui.narration.frost.cards import REACHES
from game.ui.narration.frost.glossary import Glossary
from game.ui.screens.common.help import HelpScreen
from game.ui.screens.common.help_content import HelpContent, placeholder_names, placeholder_values
from game.ui.screens.frost.help_lists import LISTINGS
from game.ui.spans import Line, Span, styled

SECTION = "frost_help"
_PHRASES: dict[str, Callable[[Glossary, Rules], Line]] = {
    "start_goods": lambda words, rules: words.goods(rules.start.goods),
    "dice_lead": lambda words, rules: words.say(REACHES[rules.dice.lead]),
    "recovery_warm_night": lambda words, rules: words.goods(rules.recovery.warm_night),
    "recovery_cold_night": lambda words, rules: words.goods(rules.recovery.cold_night),
    "recovery_rest": lambda words, rules: words.goods(rules.recovery.rest),
    "gear_mending": lambda words, rules: words.goods(rules.gear.mending),
    "leaving_load": lambda words, rules: words.goods(rules.leaving.load),
    "leaving_each_ally": lambda words, rules: words.goods(rules.leaving.each_ally),
}
"""These word the rules that are not plain numbers."""


class FrostManual(HelpContent):
    def problems(self) -> Iterator[Problem]:
        return self.check_references({*placeholder_names(Rules), *_PHRASES}, list(LISTINGS))


def help_screen(app: App, content: Content, rules: Rules) -> HelpScreen:
    words, manual = Glossary(app.tr, content, rules), app.library.section(SECTION, FrostManual)
    return HelpScreen(
        app, manual.articles(app.tr, _placeholder_values(words), lambda listing: LISTINGS[listing](words))
    )


def goal_lines(app: App, content: Content, rules: Rules) -> list[Line]:
    return app.library.section(SECTION, FrostManual).goal(
        app.tr, _placeholder_values(Glossary(app.tr, content, rules))
    )


def _placeholder_values(words: Glossary) -> Mapping[str, Span | Line]:
    phrases = {name: styled(phrase(words, words.rules), "info") for name, phrase in _PHRASES.items()}
    return {**dict(placeholder_values(words.rules)), **phrases}
