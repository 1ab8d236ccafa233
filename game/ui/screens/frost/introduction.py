"""Introduces the survivor and the goal when a game begins."""

from game.ui.screens.common.creation import IntroductionScreen
from game.ui.screens.common.portraits import magnified
from game.ui.screens.common.text_blocks import BlockRow, TextBlock
from game.ui.screens.frost.help import goal_lines
from game.ui.screens.frost.help_lists import backstory_lines
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, joined


def name_and_backstory(session: FrostSession) -> Line:
    you = session.words.person(session.view.you.id)
    past = session.words.backstory(session.view.backstory or "")
    return [Span(you.value, you.tone, bold=True), Span("  "), Span(past.text, "dim")]


def introduce(session: FrostSession) -> None:
    def people(scale: int) -> list[BlockRow]:
        words, view = session.words, session.view
        skills: list[Words] = [[words.skill(name), f" {each.level}"] for name, each in view.skills.items()]
        reserves: list[Words] = [[words.reserve(name), f" {most}"] for name, most in view.you.most.items()]
        lines: list[Words] = [
            name_and_backstory(session),
            *backstory_lines(words, view.backstory or ""),
            "",
            joined("  ", skills),
            joined("  ", reserves),
        ]
        return [[TextBlock(lines, magnified(session.portrait(view.you.id), scale))]]

    session.app.push(
        IntroductionScreen(
            session,
            session.app.tr("Who you are"),
            people,
            goal_lines(session.app, session.content, session.rules),
        )
    )
