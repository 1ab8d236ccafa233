"""A menu is a list to choose from. It is given its entries afresh each time that it is drawn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.spans import Click, Span, Tip, Words, length, recoloured, styled
from game.ui.widgets.buttons import with_reason
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.table import Row, aligned


class Entry(Struct, frozen=True):
    label: Words
    choose: Click | None = None
    columns: Row = ()
    reason: Words | None = None
    """This says why it cannot be chosen. It is dimmed, and shows this when pointed at or tried."""
    tip: Tip | None = None
    adjust: Callable[[int], object] | None = None
    """This is called with -1 for the left key and 1 for the right, as a stepper's arrows are."""
    action: str | None = None
    """This action's key is shown beside the entry, and chooses it."""
    heading: bool = False
    """A heading names the entries below it, and the selection passes over it. It is never first or last."""


class LongList(Sequence[Entry]):
    """Makes an entry only when it is read, so that a menu of thousands costs no more than its page.

    Its entries have no `action`.
    """

    def __init__(self, count: int, entry_at: Callable[[int], Entry]) -> None:
        self._count, self._entry_at = count, entry_at
        widths = [[length(cell) for cell in (entry.label, *entry.columns)] for entry in self]
        self.widest = {column.index(max(column)) for column in zip(*widths, strict=True)}
        """These entries are measured with those in view, so that the columns keep still as it scrolls."""

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        return self._entry_at(range(self._count)[index])


class Menu:
    def __init__(self, app: App, numbered: bool = False, index: int = 0) -> None:
        self.app = app
        self.numbered = numbered
        self.index = index
        self.entries: Sequence[Entry] = ()
        self._scroll = Scroll()
        self._first_drawn = 0
        self._page = 1

    @property
    def selected(self) -> Entry | None:
        return self.entries[self.index] if self.entries else None

    def draw(
        self,
        canvas: Canvas,
        entries: Sequence[Entry],
        header: Row = (),
        align: str = "",
        focused: bool = True,
    ) -> None:
        """Draws the menu, which scrolls if the canvas is too short.

        `header` and `align` start at the label.
        """
        self.entries = entries
        self.index = max(0, min(self.index, len(entries) - 1))
        head = canvas.take(1 if header else 0)
        room, shown = self._place(canvas.take(min(len(entries), canvas.rows_left)))
        if entries and not shown:
            canvas.frame.faults.append(f"cut off: a menu at {canvas.rect.x},{canvas.rect.y}")
        measured = [*shown, *entries.widest] if isinstance(entries, LongList) else range(len(entries))
        laid_out = {index: entries[index] for index in measured}
        caps = [self._cap(index, entry) for index, entry in laid_out.items()]
        margin = max((len(cap) + 1 for cap in caps if cap), default=0)
        rows: list[Row] = [[styled(cell, "dim") for cell in header]]
        for cap, entry in zip(caps, laid_out.values(), strict=True):
            rows.append([[Span(cap.ljust(margin), "accent"), entry.label], *entry.columns])
        titles, *body = aligned(rows, room.width - 2, align or "l" + "r" * 12, stretch=True)
        lines = dict(zip(laid_out, body, strict=True))
        head.print(1, 0, titles)
        for index in shown:
            entry, row = laid_out[index], room.take(1)
            if entry.heading:
                row.print(0, 0, lines[index])
                continue
            if index == self.index and focused:
                row.shade("selected")
                row.region(0, 0, 1, 1).rule("▎", "accent" if entry.reason is None else "dim")
            tip = with_reason(entry.tip, entry.reason)
            row.hotspot(click=partial(self.choose, index), hover=partial(self.select, index), tip=tip)
            muted = "dim" if index == self.index and focused else "disabled"
            row.print(1, 0, lines[index] if entry.reason is None else recoloured(lines[index], muted))

    def handle(self, event: Input) -> bool:
        """Handles an input, and returns whether it was the menu's."""
        if not isinstance(event, Press) or event.action is None or (entry := self.selected) is None:
            return False
        count = len(self.entries)
        moves = {"up": (self.index - 1) % count, "down": (self.index + 1) % count, "first": 0, "last": count}
        moves |= {"page_up": self.index - self._page, "page_down": self.index + self._page}
        if event.action in moves:
            self.select(moves[event.action])
        elif event.action in ("left", "right") and entry.adjust and entry.reason is None:
            entry.adjust(-1 if event.action == "left" else 1)
        elif (index := self._chosen_by(event)) is None:
            return False
        elif not event.repeat:  # A held key would run on through whatever opens next.
            self.choose(index)
        return True

    def select(self, index: int) -> None:
        index = max(0, min(index, len(self.entries) - 1))
        if self.entries and self.entries[index].heading:
            index += -1 if index < self.index else 1
        self.index = index

    def choose(self, index: int) -> None:
        self.index, entry = index, self.entries[index]
        if entry.reason is not None:
            self.app.refuse(entry.reason)
        elif entry.choose:
            self.app.sound.play("click")
            entry.choose()

    def _chosen_by(self, press: Press) -> int | None:
        if press.action == "confirm":
            return self.index
        if self.numbered and press.number and press.number <= len(self.entries):
            return press.number - 1
        if isinstance(self.entries, LongList):
            return None
        return next((index for index, entry in enumerate(self.entries) if entry.action == press.action), None)

    def _cap(self, index: int, entry: Entry) -> str:
        if entry.action:
            return self.app.key_label(entry.action)
        return self.app.key_label(str(index + 1)) if self.numbered and index < 9 else ""

    def _place(self, area: Canvas) -> tuple[Canvas, range]:
        """Scrolls to the selection. If the mouse has scrolled the menu, the selection follows instead."""
        scroll, self._page = self._scroll, max(1, area.height)
        if scroll.first != self._first_drawn:
            self.select(max(scroll.first, min(self.index, scroll.first + self._page - 1)))
        scroll.reveal(self.index, self._page)
        area.hotspot(wheel=lambda notches: self.select(self.index + notches))
        placed = scroll.place(area, len(self.entries))
        self._first_drawn = scroll.first
        return placed
