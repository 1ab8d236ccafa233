"""This is the base of each campaign's lexicon, which names its people, places and things."""

from typing import Protocol

from game.content.text import Catalogue, Gender, GenderedName
from game.ui.spans import Line, Span, Tone, say, styled

PERSON_TONES = tuple(f"survivor_{number}" for number in range(1, 9))
"""People are told apart by these colours."""


class NamedPerson(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def typed(self) -> bool: ...

    @property
    def gender(self) -> Gender: ...


class BaseLexicon:
    def __init__(self, tr: Catalogue) -> None:
        self.tr = tr

    def say(self, english: str, tone: Tone | None = None, /, **values: object) -> Line:
        """Translates a sentence in a tone. Names keep their own colours."""
        line = say(self.tr, english, **values)
        return styled(line, tone) if tone else line

    def with_tooltip(self, name: str, *about: str) -> Span:
        return Span(self.tr(name), tip=lambda: [self.tr(each) for each in about])

    def several(self, thing: Span, count: int) -> Line:
        return [thing] if count == 1 else self.say("{gear} ×{count}", gear=thing, count=count)

    def named(self, person: NamedPerson | None, tone: Tone) -> Span:
        """Returns a person's name. One that the player typed is never translated."""
        if person is None:
            return Span(self.tr("a stranger"), "dim")
        return Span(GenderedName(person.name if person.typed else self.tr(person.name), person.gender), tone)
