"""The numbers that the city screen shows in several places, each with what it is made of."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.sunset.preview import Between
from game.sunset.view import LotView
from game.ui.narration.figures import risk
from game.ui.spans import Line, Span, Tip, Words, joined, styled

if TYPE_CHECKING:
    from game.ui.screens.sunset.play import Play


def from_to(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def names(play: "Play", people: Iterable[int]) -> Line:
    return joined(", ", [play.words.person(who) for who in people])


def either(one: Span, other: Span) -> Line:
    """Two percentages as a range, or one if they read the same."""
    if one.text == other.text:
        return [one]
    return [Span(one.text.removesuffix("%"), one.tone), Span("-", "dim"), other]


def ambush(odds: Between, tip: Tip | None = None) -> Line:
    return styled(either(risk(odds.low), risk(odds.high)), tip=tip)


def danger_tone(play: "Play", figure: int) -> str:
    advises = play.tuning.advises
    if figure <= play.rules.capture.most_danger:
        return "good"
    return "bad" if figure >= advises.bad_danger else "warn" if figure >= advises.warn_danger else "text"


def danger(play: "Play", lot: LotView) -> Span:
    low, high = lot.danger
    return Span(f"{from_to(low, high)}%", danger_tone(play, high), tip=lambda: _danger_parts(play, lot))


def _danger_parts(play: "Play", lot: LotView) -> list[Words]:
    say = play.app.say
    parts: list[Words] = [say("Danger is the threat of the dead on a lot, plus the noise there.")]
    if lot.enemies is None:
        parts.append(say("Nobody has scouted it: this is what is usual so far from the shelter."))
    for kind, count in Counter(lot.enemies or ()).items():
        parts.append([f"{count * play.book.enemies[kind].threat:+4} ", play.words.enemies((kind,) * count)])
    if lot.noise:
        parts.append([f"{lot.noise:+4} ", say("noise, which halves every turn")])
    return [*parts, say("A capture needs {most}% or less.", most=play.rules.capture.most_danger)]
