"""The one function that words an event, and the dice that many events show."""

from collections.abc import Callable, Iterator, Sequence
from functools import singledispatch
from typing import TypeAlias

from game.engine.commands import Event
from game.sunset.events import RolledDie
from game.ui.narration.figures import roll
from game.ui.narration.lists import commas
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.spans import Line, Span, length, styled

Lines: TypeAlias = Iterator[Line]

LOG_WIDTH = 85
_MOST_NAMED = 2
_MOST_SHOWN = 5


@singledispatch
def tell(event: Event, words: Lexicon) -> Lines:
    """The view is today's, so it is asked for names only, never for how things stood."""
    raise NotImplementedError(f"{type(event).__name__} has no words")


def fitting(full: Line, short: Line) -> Line:
    return full if length(full) <= LOG_WIDTH else short


def with_enemies(words: Lexicon, kinds: Sequence[str], sentence: Callable[[Line], Line]) -> Line:
    """If the sentence has no room for their kinds, they are counted, and the kinds go in a tooltip."""
    named = words.enemies(kinds)
    counted = styled(words.say("{count} {count:enemy|enemies}", count=len(kinds)), tip=lambda: [named])
    return fitting(sentence(named), sentence(counted))


def thrown(die: RolledDie) -> Span:
    return Span(roll(die.face, die.bonus))


def efforts(words: Lexicon, dice: Sequence[RolledDie]) -> Line:
    """The rolls of a shared task. The more there are, the more is left to the tooltip."""
    named = [[words.person(die.who), Span(" "), thrown(die)] for die in dice]
    if len(dice) <= _MOST_NAMED:
        return commas(named)
    if len(dice) <= _MOST_SHOWN:
        line = commas([Span(thrown(die).text, words.tone(die.who)) for die in dice])
    else:
        line = words.say("{count} {count:roll|rolls}", count=len(dice))
    return styled(line, tip=lambda: named)
