"""These functions format numbers, chances and dice."""

from game.content.text import Catalogue
from game.ui.spans import Span

_LIKELY, _DOUBTFUL = 0.9, 0.6
_SLIGHT, _GRAVE = 0.05, 0.25


def percent(probability: float) -> str:
    """Formats a probability. Only what is certain reads as 100% or 0%."""
    if 0 < probability < 0.01:
        return "<1%"
    if 0.99 < probability < 1:
        return ">99%"
    return f"{max(0, probability):.0%}"


def chance(probability: float) -> Span:
    """Formats the probability of something good, so a high one is green."""
    tone = "good" if probability >= _LIKELY else "warn" if probability >= _DOUBTFUL else "bad"
    return Span(percent(probability), tone)


def risk(probability: float) -> Span:
    """Formats the probability of something bad, so a high one is red."""
    tone = "good" if probability < _SLIGHT else "warn" if probability < _GRAVE else "bad"
    return Span(percent(probability), tone)


def signed(number: int) -> str:
    return f"{number:+}"


def change(number: int, *, more_is_worse: bool = False) -> Span:
    return Span(signed(number), "bad" if (number > 0) == more_is_worse else "good") if number else Span("+0")


def roll(face: int, bonus: int) -> str:
    """Formats a die and its modifier, such as "7+3"."""
    return f"{face}{bonus:+}" if bonus else str(face)


def die_name(tr: Catalogue, sides: int) -> str:
    return tr("d{sides}", sides=sides)


def rough_chance(estimate: float) -> Span:
    """Returns an estimate in whole percents. It never claims to be certain."""
    return chance(min(0.99, max(0.01, round(estimate, 2))))


def between(tr: Catalogue, least: object, most: object) -> str:
    """Returns a range in words, or one figure if its ends are the same."""
    return str(most) if least == most else tr("{least} to {most}", least=least, most=most)
