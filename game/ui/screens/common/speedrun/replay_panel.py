"""The viewer's side panel: whose run it is, this turn's commands, and the log so far."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.speedrun.replay_player import ReplayPlayer
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.narration.number_format import outcome_name
from game.ui.screens.common.launcher import Frontend
from game.ui.screens.common.run_labels import seed_span
from game.ui.screens.common.speedrun.labels import record_warnings
from game.ui.spans import Line, Span, Words, joined, recoloured, shortened, styled, wrap
from game.ui.widgets.panel import heading

MOST_COMMANDS = 9
MOST_LINES = 60


class ReplayPanel:
    def __init__(
        self, app: App, frontend: Frontend, playback: ReplayPlayer, wind_to: Callable[[int], object]
    ) -> None:
        self.app, self.frontend, self.playback, self.wind_to = app, frontend, playback, wind_to
        self._worded: object = None
        self._orders: list[tuple[int, Line]] = []
        self._log: list[Line] = []

    def draw(self, canvas: Canvas) -> None:
        tr, playback, replay = self.app.tr, self.playback, self.playback.replay
        if self._worded != (worded := (playback.snapshot_index, playback.step, tr)):
            self._worded = worded
            self._word()
        canvas.fill("panel")
        outcome = outcome_name(tr, replay.outcome) if replay.outcome else tr("Unfinished")
        heading(canvas, tr("Replay"))
        about: list[Words] = [joined(" · ", [seed_span(replay.setup), outcome, *record_warnings(tr, replay)])]
        if playback.other_rules:
            about.append(Span(tr("Other rules or content: it goes by whole turns."), "warn"))
        for line in (line for words in about for line in wrap(words, canvas.width - 2)):
            canvas.write([" ", line])
        heading(canvas, tr("Commands"), f"{playback.position.commands}/{len(replay.commands)}")
        self._draw_orders(canvas.take(min(MOST_COMMANDS, canvas.rows_left // 3)))
        heading(canvas, tr("Log"))
        log = canvas.take(canvas.rows_left).inset(1)
        rows = [row for line in self._log for row in wrap(line, log.width, 2)]
        for y, row in enumerate(rows[max(0, len(rows) - log.height) :]):
            log.print(0, y, row)

    def _draw_orders(self, canvas: Canvas) -> None:
        """The one to come is lit, and those already given are dim."""
        given = self.playback.position.commands
        done = sum(number < given for number, _ in self._orders)
        first = max(0, min(done - canvas.height // 2, len(self._orders) - canvas.height))
        for number, label in self._orders[first : first + canvas.height]:
            row = canvas.take(1)
            if number == given:
                row.shade("selected")
            words = shortened(recoloured(label, "dim") if number < given else label, row.width - 3)
            row.print(
                0, 0, [Span("► " if number == given else "  ", "accent"), styled(words, tip=[label].copy)]
            )
            row.hotspot(click=partial(self.wind_to, number))

    def _word(self) -> None:
        """A line of other rules may name what the content no longer has. It is left out."""
        self._orders, self._log = [], []
        if (run := self.playback.run) is None:
            self._log = [[Span(text, "dim")] for text in self.playback.raw_log(MOST_LINES)]
            return
        narrator = self.frontend.narrator(self.app.tr, run)
        for number, command in self.playback.turn_commands():
            label = [Span("…", "dim")]
            with suppress(Exception):  # A later command may also name someone who has yet to be met.
                label = narrator.label(command)
            self._orders.append((number, label))
        for entry in self.playback.log(MOST_LINES):
            with suppress(Exception):
                self._log += narrator.event(entry.event)
