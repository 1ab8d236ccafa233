"""The introduction shows the Leader's rolled traits, the companions and the goal."""

from game.sunset.content.stats import SKILLS
from game.ui.narration.lists import commas
from game.ui.narration.sunset.stats import trait_effects
from game.ui.screens.common.creation import IntroductionScreen
from game.ui.screens.common.portraits import magnified
from game.ui.screens.common.text_blocks import BlockRow, TextBlock, arrange_in_rows
from game.ui.screens.sunset.help import goal_lines
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, joined, styled


def name_and_trade(play: SunsetSession, who: int) -> Line:
    person = play.words.person(who)
    trade = play.app.tr(play.content.trades[play.view.people[who].trade].name, who=person.value)
    return [Span(person.value, person.tone, bold=True), Span("  "), Span(trade, "dim")]


def _levels(play: SunsetSession, who: int) -> Line:
    levels = play.view.survivors[who].levels
    best = max(levels.values())
    parts = [
        styled([play.words.skill(skill), f" {levels[skill]}"], "bright" if levels[skill] == best else "dim")
        for skill in SKILLS
    ]
    return joined("  ", parts)


def leader_block(play: SunsetSession, who: int, scale: int = 1) -> TextBlock:
    tr, traits = play.app.tr, play.content.traits
    lines: list[Words] = [[name_and_trade(play, who), "  ", Span(tr("Leader"), "accent")], _levels(play, who)]
    for name in play.view.people[who].traits:
        die = Span(
            tr("d{sides}: {face}", sides=len(traits), face=f"{list(traits).index(name) + 1:2}"), "info"
        )
        lines.append(
            [
                die,
                "  ",
                Span(tr(traits[name].name), "accent"),
                "  ",
                trait_effects(tr, play.content, traits[name]),
            ]
        )
        if scale > 1:
            lines.append([" " * (len(die.text) + 2), Span(tr(traits[name].about), "dim")])
    return TextBlock(lines, magnified(play.portrait(who), scale))


def _companion(play: SunsetSession, who: int) -> TextBlock:
    tr, content = play.app.tr, play.content

    def explained(name: str) -> Span:
        trait = content.traits[name]
        return Span(
            tr(trait.name), tip=lambda: [trait_effects(tr, content, trait), Span(tr(trait.about), "dim")]
        )

    traits = commas([explained(name) for name in play.view.people[who].traits])
    return TextBlock([name_and_trade(play, who), _levels(play, who), traits], play.portrait(who))


def introduce(play: SunsetSession) -> None:
    def people(scale: int) -> list[BlockRow]:
        leader = play.view.leader
        assert leader is not None
        companions = [_companion(play, who) for who in play.view.survivors if who != leader]
        return [[leader_block(play, leader, scale)], *arrange_in_rows(companions, 1)]

    play.app.push(
        IntroductionScreen(
            play, play.app.tr("Your people"), people, goal_lines(play.app, play.content, play.rules)
        )
    )
