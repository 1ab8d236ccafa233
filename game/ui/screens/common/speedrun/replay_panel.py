"""This is the viewer's side panel, with the run's seed and outcome, this turn's commands and the log."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.speedrun.replay_player import ReplayPlayer
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.narration.route import labelled_commands
from game.ui.narration.shared_names import outcome_name
from game.ui.screens.common.launcher import Frontend
from game.ui.screens.common.run_labels import guarded_seed
from game.ui.screens.common.speedrun.labels import record_warnings
from game.ui.spans import Line, Span, Words, joined, recoloured, shortened, styled, wrap
from game.ui.widgets.log_strip import last_rows
from game.ui.widgets.panel import heading

MOST_COMMANDS = 9
MOST_LINES = 60


class ReplayPanel:
    def __init__(
        self,
        app: App,
        frontend: Frontend,
        path: Path,
        playback: ReplayPlayer,
        go_to_command: Callable[[int], object],
    ) -> None:
        self.app, self.frontend, self.playback, self.go_to_command = app, frontend, playback, go_to_command
        self.path = path
        self._commands: list[tuple[int, Line]] = []
        self._log: list[Line] = []
        self._turn_key: object = None
        self._step_key: object = None

    def draw(self, canvas: Canvas) -> None:
        tr, playback, replay = self.app.tr, self.playback, self.playback.replay
        # Labelling the commands plays the turn again, so it is done only when the turn or language changes.
        if self._turn_key != (turn_key := (playback.snapshot_index, tr)):
            self._turn_key, self._commands = turn_key, labelled_commands(tr, playback, self.frontend.narrator)
        if self._step_key != (step_key := (turn_key, playback.step)):
            self._step_key, self._log = step_key, self._narrate_log()
        canvas.fill("panel")
        outcome = outcome_name(tr, replay.outcome) if replay.outcome else tr("Unfinished")
        heading(canvas, tr("Replay"))
        about: list[Words] = [
            joined(" · ", [guarded_seed(tr, replay, self.path), outcome, *record_warnings(tr, replay)])
        ]
        if playback.other_rules:
            about.append(Span(tr("Other rules or content: it goes by whole turns."), "warn"))
        for line in (line for words in about for line in wrap(words, canvas.width - 2)):
            canvas.write([" ", line])
        heading(canvas, tr("Commands"), f"{playback.position.commands}/{len(replay.commands)}")
        self._draw_commands(canvas.take(min(MOST_COMMANDS, canvas.rows_left // 3)))
        heading(canvas, tr("Log"))
        log = canvas.take(canvas.rows_left).inset(1)
        for y, row in enumerate(last_rows(self._log, log.width, log.height, whole=True)):
            log.print(0, y, row)

    def _draw_commands(self, canvas: Canvas) -> None:
        """Draws this turn's commands, with the next one highlighted and those already given dimmed."""
        commands, given = self._commands, self.playback.position.commands
        done = sum(number < given for number, _ in commands)
        first = max(0, min(done - canvas.height // 2, len(commands) - canvas.height))
        for number, label in commands[first : first + canvas.height]:
            row = canvas.take(1)
            if number == given:
                row.shade("selected")
            words = shortened(recoloured(label, "dim") if number < given else label, row.width - 3)
            row.print(
                0, 0, [Span("► " if number == given else "  ", "accent"), styled(words, tip=[label].copy)]
            )
            row.hotspot(click=partial(self.go_to_command, number))

    def _narrate_log(self) -> list[Line]:
        """Returns the log so far, without any event of other rules that cannot be narrated."""
        if (run := self.playback.run) is None:
            return [[Span(text, "dim")] for text in self.playback.raw_log(MOST_LINES)]
        narrator, lines = self.frontend.narrator(self.app.tr, run), []
        for entry in self.playback.log(MOST_LINES):
            with suppress(Exception):
                lines += narrator.event(entry.event)
        return lines
