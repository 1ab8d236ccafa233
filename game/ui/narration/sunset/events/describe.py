"""This registers the words of events and commands, and holds the helpers that many events share."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from game.engine.commands import Command, Event
from game.sunset.events import RolledDie
from game.ui.narration.lists import commas
from game.ui.narration.narrator import Topic
from game.ui.narration.number_format import roll
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.spans import Line, Span, length, styled

Lines: TypeAlias = Iterator[Line]

LOG_WIDTH = 85
_MOST_NAMED = 2
_MOST_SHOWN = 5


class EventWords(Struct, frozen=True):
    describe: Callable[[Any, Lexicon], Lines]
    topic: Topic
    """The log's filter shows the event under this topic."""
    sound: str | None
    """This is an effect in `assets/sounds/`."""


class ActionWords(Struct, frozen=True):
    label: str
    """This names the command, and may use {place} and {patient}."""
    brief_gain: str
    gain: str
    """These say what a preview's {gain} is, in a list and in full."""


EVENT_WORDS: dict[type[Event], EventWords] = {}
ACTION_WORDS: dict[type[Command], ActionWords] = {}


def describes(topic: Topic, sound: str | None = None) -> Callable[[Callable[[Any, Lexicon], Lines]], object]:
    """Registers a function as the words of the event that its `event` parameter is annotated with."""

    def register(describe: Callable[[Any, Lexicon], Lines]) -> object:
        EVENT_WORDS[describe.__annotations__["event"]] = EventWords(describe, topic, sound)
        return describe

    return register


def name_action(kind: type[Command], label: str = "", *, brief_gain: str = "", gain: str = "") -> None:
    """Registers a command's words. One whose label depends on more than that is worded in `labels.py`."""
    ACTION_WORDS[kind] = ActionWords(label, brief_gain, gain)


def describe_event(event: Event, words: Lexicon) -> Lines:
    """Yields an event's log lines. The view is today's, so it may be asked only for names."""
    return EVENT_WORDS[type(event)].describe(event, words)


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
