"""Draws the top of the tray: the test, its dice, and the successes against those that are needed."""

from collections.abc import Callable, Collection
from functools import partial

import numpy as np
from msgspec import Struct

from game.frost.rolls import SIDES, SkillTest
from game.frost.view import View
from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Pixels
from game.ui.art.picture import DieState
from game.ui.canvas import Canvas
from game.ui.narration.frost.dice import pool_tooltip
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, joined, length, plain, shortened, styled
from game.ui.widgets.panel import BOX_MARGIN, box

WIDTH, HEIGHT = 82, 25
"""This is the tray's largest size, inside its frame."""
LEAST_HEIGHT = 20
"""With its frame, it needs this many rows."""
_ROOMY = 24  # rows, with the frame, in which the dice are large
DIE_KEYS = (*"123456789", "tray.tenth")
"""These actions pick the dice. The arrows reach any beyond them."""
_SIZES = (16, 12, 8, 4)  # columns to a die: the largest is taken at which they all lie in one row
_RAISED = 7  # pixels by which a picked die stands out of the row
_TUMBLES = 9  # faces shown in one roll


def tray_area(canvas: Canvas, pane: Canvas) -> Canvas:
    """Dims the map, and returns the room for a tray: over the map if it fits, and else over all."""
    cells = pane.clip.cells
    for colours in (canvas.frame.console.fg, canvas.frame.console.bg):
        colours[cells] = colours[cells] // 5 * 2
    room = pane if pane.width >= WIDTH + BOX_MARGIN[0] and pane.height >= LEAST_HEIGHT else canvas.inset(0, 1)
    area = room.centred(WIDTH + BOX_MARGIN[0], HEIGHT + BOX_MARGIN[1])
    if room is not pane:  # The panels are half covered, and must not answer from under it.
        canvas.frame.hotspots[:] = [
            it for it in canvas.frame.hotspots if not it.rect.within(room.rect).height
        ]
    return area


class DicePanel(Struct, frozen=True):
    session: FrostSession
    view: View
    test: SkillTest
    faces: tuple[int, ...]
    picked: Collection[int] = ()
    rolling: Collection[int] = ()
    progress: float = 1.0
    pick: Callable[[int], object] | None = None
    pointed: int | None = None
    """The arrows have come to this die."""

    @staticmethod
    def width_in(area: Canvas) -> int:
        return area.width - BOX_MARGIN[0]

    def draw(self, area: Canvas, rows_beneath: int, note: Words = "") -> Canvas:
        """Returns the room beneath the dice. They lie in the same place however much of it is asked for."""
        width, count = self.width_in(area), len(self.faces)
        # The last night needs the room for its helpers.
        sizes = _SIZES if area.height >= _ROOMY and not self.view.last_night else _SIZES[-2:]
        size = next((size for size in sizes if count * size <= width), sizes[-1])
        per_row, tall = min(count, width // size), size // 2 + 2
        top = 3 + tall * -(-count // per_row)
        frame = area.split_y(top + rows_beneath + BOX_MARGIN[1])[0]
        inside = box(frame, shortened(self._title(), width - length(note) - 6), "cold")
        if length(note):
            frame.inset(2).print(0, 0, [" ", note, " "], align="right")
        inside.write(shortened(self._sources_line(width), width), "dim", align="centre")
        for first in range(0, count, per_row):
            self._draw_row(inside.take(tall), range(first, min(count, first + per_row)), size)
        inside.write(self._tally(), align="centre")
        return inside.split_y(top)[1]

    def _title(self) -> Words:
        words, view = self.session.words, self.view
        enemy = next((enemy.kind for enemy in view.foes.values() if enemy.lot == view.lot), None)
        subject = words.enemy(enemy) if enemy and self.test.purpose != "scene" else words.place(view.lot)
        return [
            Span(words.purpose(self.test.purpose).text, "cold", bold=True),
            Span(" · ", "dim"),
            styled(subject, "text"),
        ]

    def _sources_line(self, width: int) -> Line:
        """Lists the sources of the dice. The last are added up when there is no room to name them all."""
        words, test = self.session.words, self.test
        on = Span(
            test.pool.on, "bright" if test.pool.on == self.session.rules.dice.succeeds_on else "warn", True
        )
        parts: list[Words] = [
            [words.source(it.source), " ", Span(f"{it.amount:+}".removeprefix("+" * (not at)), "bright")]
            for at, it in enumerate(test.shares)
        ]
        rule = words.say("{on} or more succeeds", on=on)
        line: Words = [rule, "  ·  ", joined(", ", parts)]
        while length(line) > width and len(parts) > 1:
            parts.pop()
            rest = Span(f"{sum(it.amount for it in test.shares[len(parts) :]):+}", "bright")
            line = [rule, "  ·  ", joined(", ", [*parts, words.say("the rest {by}", by=rest)])]
        return styled(line, tip=partial(pool_tooltip, words, test))

    def _tumbling(self, place: int) -> bool:
        """Returns whether a die still rolls. The dice come to rest one after another."""
        return place in self.rolling and self.progress < 0.6 + 0.35 * place / len(self.faces)

    def _tally(self) -> Line:
        """Counts the successes. Nothing is green or ticked until there are enough."""
        say, need = self.session.words.say, self.test.pool.need
        lying = [face for place, face in enumerate(self.faces) if not self._tumbling(place)]
        have = self.test.pool.successes(tuple(lying))
        tone = "good" if have >= need else "bright"
        figures = say("Successes {have}, needed {need}", have=Span(have, tone, bold=True), need=need)
        mark: Words = ["✓ ", say("passed")] if have >= need else say("{count} short", count=need - have)
        badge = Span(f" {plain(mark)} ", "background", True, "good" if have >= need else "warn")
        return joined("  ", [figures, badge if len(lying) == len(self.faces) else " " * len(badge.text)])

    def _draw_row(self, row: Canvas, places: range, size: int) -> None:
        wide = min(size + 2, row.width // len(places))
        left = (row.width - wide * len(places)) // 2
        for index, place in enumerate(places):
            cell = row.region(left + index * wide, 0, wide, row.height)
            cell.picture((wide - size) // 2, 0, self._die(place, size))
            if self.pick:
                cell.print(0, row.height - 1, self._mark(place), align="centre")
                cell.hotspot(click=partial(self.pick, place), hover=list)

    def _mark(self, place: int) -> Span:
        cap = self.session.app.key_label(DIE_KEYS[place]) if place < len(DIE_KEYS) else "·"
        picked = place in self.picked
        text = f"[{cap}]" if picked else f" {cap} "
        if place == self.pointed:
            return Span(text, "background", True, "accent")
        return Span(text, "accent" if picked else "dim", picked)

    def _die(self, place: int, size: int) -> Pixels:
        """Paints a die, with a row of cells above it to rise into."""
        face, background = self.faces[place], self.session.app.tones["popup"]
        state: DieState = "success" if face >= self.test.pool.on else "failure"
        rise = 0
        if self._tumbling(place):
            tick = int(self.progress * _TUMBLES)
            face, state = (tick * (5 if place % 2 else 1) + place * 2 + face) % SIDES + 1, "plain"
            rise = round(CELL_HEIGHT * (1 - self.progress) * abs(np.sin(self.progress * 12 + place)))
        elif place in self.picked:
            state, rise = "picked", _RAISED
        die = self.session.painter.die(face, state, background)
        pixels = np.arange(size * CELL_WIDTH) * len(die) // (size * CELL_WIDTH)
        die = die[pixels][:, pixels]
        card = np.full((len(die) + CELL_HEIGHT, len(die), 3), background, np.uint8)
        card[CELL_HEIGHT - rise :][: len(die)] = die
        return card
