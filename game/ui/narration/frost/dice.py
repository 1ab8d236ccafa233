"""Words skill tests and their dice."""

from collections.abc import Collection, Iterable, Sequence

from game.frost.rolls import Contribution, SkillTest
from game.ui.narration.frost.lexicon import Lexicon
from game.ui.narration.number_format import chance, change
from game.ui.spans import Line, Span, joined, styled


def faces(thrown: Sequence[int], on: int) -> Line:
    """Words the faces of a throw. A success stands in brackets, so that it shows without colour."""
    return joined(" ", [Span(f"[{face}]", "good") if face >= on else Span(face, "dim") for face in thrown])


def rerolled(thrown: Sequence[int], places: Collection[int]) -> Line:
    return joined(" ", [Span(face, "bright") for place, face in enumerate(thrown) if place in places])


def contributions(words: Lexicon, parts: Iterable[Contribution]) -> list[Line]:
    """Returns a line for each source of dice or of warmth."""
    return [[change(share.amount), Span(" "), words.source(share.source)] for share in parts]


def pool_tooltip(words: Lexicon, test: SkillTest) -> list[Line]:
    """Says where a test's dice come from, and what they must do."""
    rule = words.say(
        "Needs {need} {need:success|successes}. A die succeeds on {on} or more.",
        need=test.pool.need,
        on=test.pool.on,
    )
    odds = words.say("{chance} to pass, before rerolls.", chance=chance(test.pool.chance()))
    return [*contributions(words, test.shares), rule, odds]


def skill_test(words: Lexicon, test: SkillTest) -> Line:
    """Words a test in one line, such as "Will, 3 dice, need 1: 70%"."""
    line = words.say(
        "{skill}, {dice} {dice:die|dice}, need {need}: {chance}",
        skill=words.skill(test.skill).text,
        dice=test.pool.dice,
        need=test.pool.need,
        chance=chance(test.pool.chance()),
    )
    return styled(line, tip=lambda: pool_tooltip(words, test))
