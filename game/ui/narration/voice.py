"""What every campaign's lexicon starts from."""

from typing import Protocol

from game.content.text import Catalogue, Gender, Named
from game.ui.spans import Line, Span, Tone, say, styled

TONES = tuple(f"survivor_{number}" for number in range(1, 9))
"""People are told apart by these."""


class Someone(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def typed(self) -> bool: ...

    @property
    def gender(self) -> Gender: ...


class Voice:
    def __init__(self, tr: Catalogue) -> None:
        self.tr = tr

    def say(self, english: str, tone: Tone | None = None, /, **values: object) -> Line:
        """Names keep their own colours, whatever the tone."""
        line = say(self.tr, english, **values)
        return styled(line, tone) if tone else line

    def explained(self, name: str, *about: str) -> Span:
        return Span(self.tr(name), tip=lambda: [self.tr(each) for each in about])

    def named(self, person: Someone | None, tone: Tone) -> Span:
        """A name that the player typed is never translated."""
        if person is None:
            return Span(self.tr("a stranger"), "dim")
        return Span(Named(person.name if person.typed else self.tr(person.name), person.gender), tone)
