"""Introduces the survivor and the goal when a game begins."""

from game.ui.screens.common.creation import IntroductionScreen
from game.ui.screens.common.portraits import magnified
from game.ui.screens.common.text_blocks import BlockRow, TextBlock
from game.ui.screens.frost.help import goal_lines
from game.ui.screens.frost.help_lists import backstory_lines
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, joined


def name_and_backstory(play: FrostSession) -> Line:
    you = play.words.person(play.view.you.id)
    past = play.words.backstory(play.view.backstory or "")
    return [Span(you.value, you.tone, bold=True), Span("  "), Span(past.text, "dim")]


def introduce(play: FrostSession) -> None:
    def people(scale: int) -> list[BlockRow]:
        words, view = play.words, play.view
        skills: list[Words] = [[words.skill(name), f" {each.level}"] for name, each in view.skills.items()]
        reserves: list[Words] = [[words.reserve(name), f" {most}"] for name, most in view.you.most.items()]
        lines: list[Words] = [
            name_and_backstory(play),
            *backstory_lines(words, view.backstory or ""),
            "",
            joined("  ", skills),
            joined("  ", reserves),
        ]
        return [[TextBlock(lines, magnified(play.portrait(view.you.id), scale))]]

    play.app.push(
        IntroductionScreen(
            play, play.app.tr("Who you are"), people, goal_lines(play.app, play.content, play.rules)
        )
    )
