"""Toasts are notices that go away by themselves."""

from msgspec import Struct

from game.ui.canvas import Canvas
from game.ui.spans import Line, Tone, Words, length, plain, shortened, spans, wrap

MOST_LETTERS = 256
MOST_SHOWN = 3
LEAST_SECONDS = 2.5
LETTERS_A_SECOND = 20


class Toast(Struct, frozen=True):
    line: Line
    tone: Tone
    until: float
    refusal: bool


class Toasts:
    def __init__(self) -> None:
        self.shown: list[Toast] = []
        self.place: Canvas | None = None
        """These rows are kept for them in this frame, by a `NoticeStrip` or else by the app."""

    def add(self, words: Words, tone: Tone, now: float, *, refusal: bool = False) -> None:
        line = shortened(spans(words), MOST_LETTERS)
        toast = Toast(line, tone, now + LEAST_SECONDS + length(line) / LETTERS_A_SECOND, refusal)
        others = [other for other in self.shown if plain(other.line) != plain(line)]
        self.shown = [*others, toast][-MOST_SHOWN:]

    def drop_refusals(self) -> None:
        self.shown = [toast for toast in self.shown if not toast.refusal]

    def rows(self, width: int, now: float) -> list[tuple[Line, Tone]]:
        """Returns the rows that they take in a place of their own. Older ones give way to the newest."""
        rows: list[tuple[Line, Tone]] = []
        for toast in reversed(self.shown):
            own = [(row, toast.tone) for row in wrap(toast.line, width - 2)] if toast.until > now else []
            if rows and len(rows) + len(own) > MOST_SHOWN:
                break
            rows[:0] = own
        return rows

    def draw(self, canvas: Canvas, now: float) -> None:
        """Draws them in `place`. They are not seen if it has no rows, as while a fight is played back."""
        self.shown = [toast for toast in self.shown if toast.until > now]
        for toast in self.shown:
            canvas.redraw_in(toast.until - now)
        place, self.place = self.place, None
        if place:
            place.fill("tooltip")
            for y, (row, tone) in enumerate(self.rows(place.width, now)[: place.height]):
                place.region(0, y, 1, 1).rule("▌", tone)
                place.print(1, y, row, tone)
