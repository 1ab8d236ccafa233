"""This registers the words of events and commands, and holds the helpers that many events share."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.engine.commands import Command
from game.sunset.events import RolledDie
from game.ui.narration.event_words import EventRegistry
from game.ui.narration.lists import commas
from game.ui.narration.number_format import roll
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.spans import Line, Span, length, styled

LOG_WIDTH = 85
_MOST_NAMED = 2
_MOST_SHOWN = 5


class ActionWords(Struct, frozen=True):
    label: str
    """This names the command, and may use {place} and {patient}."""
    brief_gain: str
    gain: str
    """These say what a preview's {gain} is, in a list and in full."""


ACTION_WORDS: dict[type[Command], ActionWords] = {}
EVENT_WORDS = EventRegistry[Lexicon]()
describes = EVENT_WORDS.describes


def name_action(kind: type[Command], label: str = "", *, brief_gain: str = "", gain: str = "") -> None:
    """Registers a command's words. One whose label depends on more than that is worded in `labels.py`."""
    ACTION_WORDS[kind] = ActionWords(label, brief_gain, gain)


def full_if_it_fits(full: Line, short: Line) -> Line:
    return full if length(full) <= LOG_WIDTH else short


def with_enemies(words: Lexicon, kinds: Sequence[str], sentence: Callable[[Line], Line]) -> Line:
    """Names the enemies in a sentence. If that is too long, it counts them and adds a tooltip."""
    named = words.enemies(kinds)
    counted = styled(words.say("{count} {count:enemy|enemies}", count=len(kinds)), tip=lambda: [named])
    return full_if_it_fits(sentence(named), sentence(counted))


def die_span(die: RolledDie) -> Span:
    return Span(roll(die.face, die.bonus))


def team_rolls(words: Lexicon, dice: Sequence[RolledDie]) -> Line:
    """Words the rolls of a shared task. The more there are, the more is left to the tooltip."""
    named = [[words.person(die.who), Span(" "), die_span(die)] for die in dice]
    if len(dice) <= _MOST_NAMED:
        return commas(named)
    if len(dice) <= _MOST_SHOWN:
        line = commas([Span(die_span(die).text, words.tone(die.who)) for die in dice])
    else:
        line = words.say("{count} {count:roll|rolls}", count=len(dice))
    return styled(line, tip=lambda: named)
