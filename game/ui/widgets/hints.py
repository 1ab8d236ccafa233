"""A hint comes up once, when its situation first arises, and never stands in the way of a key."""

from collections.abc import Collection, Iterator, Mapping
from string import punctuation
from typing import Annotated

from game.content.errors.problems import Key, Problem
from game.content.model import Section, StringCheck, Table, Text
from game.content.text import placeholders
from game.ui.app import App
from game.ui.spans import Line, Span, length, styled, wrap
from game.ui.widgets.buttons import button

ORDERS_SHOWN_FOR = 3
"""A hint goes away by itself after this many orders."""


class _MayNameActions(StringCheck):
    """Allows any action as a placeholder, whether or not one of the game's own hints names it."""

    def problems(self, key: Key, text: str, section: Section) -> Iterator[Problem]:
        for group in section.names("/ui.keys"):
            section.allowed_placeholders.update(section.names(f"/ui.keys.{group}.actions"))
        return iter(())


class Hint(Table):
    title: Text
    """Its heading."""
    text: Annotated[Text, _MayNameActions()]
    """A placeholder is a figure that the screen supplies, or else an action, and then shows its key."""


class Hints:
    def __init__(self, app: App, group: str, hints: Mapping[str, Hint]) -> None:
        """`group` is the screen's group of keys. It has the action `dismiss`."""
        self.app, self.group, self.hints = app, group, hints
        self.current: str | None = None
        self._orders = 0

    def update(self, situations: Collection[str]) -> None:
        """Chooses the hint to show. One stays until its situation passes or an earlier one arises."""
        settings = self.app.settings
        due = (
            name
            for name in self.hints
            if name in situations and self._qualified(name) not in settings.hints_seen
        )
        upcoming = next(due, None) if self.app.shows_hints else None
        # One that was up during an order has been read, so it does not come back after giving way.
        if self.current not in situations or (upcoming != self.current and self._orders):
            self.dismiss()
        if upcoming != self.current:
            self.current, self._orders = upcoming, 0

    def count_order(self) -> None:
        self._orders += 1
        if self._orders >= ORDERS_SHOWN_FOR:
            self.dismiss()

    def dismiss(self) -> None:
        if self.current:
            self.app.change(hints_seen=[*self.app.settings.hints_seen, self._qualified(self.current)])
        self.current = None

    def rows(self, figures: Mapping[str, object], width: int) -> list[Line]:
        """Returns the hint as one paragraph, for a `NoticeStrip`."""
        if not self.current:
            return []
        app, hint = self.app, self.hints[self.current]
        title = Span(app.tr(hint.title), "info", bold=True)
        *rows, last = wrap([title, "  ", self._text(hint, figures)], width)
        done = styled(button(app, f"{self.group}.dismiss"), "dim")
        if length(last) + length(done) >= width:
            rows, last = [*rows, last], []
        return [*rows, [*last, Span(" " * (width - length(last) - length(done))), *done]]

    def _text(self, hint: Hint, figures: Mapping[str, object]) -> Line:
        values = {name: figures.get(name, self._key_label(name)) for name in placeholders(hint.text)}
        return self.app.say(hint.text, **values)

    def _qualified(self, name: str) -> str:
        return f"{self.group}.{name}"

    def _key_label(self, name: str) -> Span:
        known = [action for action in (self._qualified(name), name) if action in self.app.keymap.keys]
        label = self.app.key_label(known[0]) if known else name
        # In a sentence, a bare punctuation key would read as a slip.
        return Span(f"[{label}]" if label in set(punctuation) else label, "accent", bold=True)
