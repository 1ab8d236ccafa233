"""Puts deeds into words: what each opens, what it asks, and how near it is."""

from collections.abc import Iterable

from game.progress.career import ACHIEVEMENTS, Career
from game.progress.definitions import Achievement, progress_content
from game.storage.replay import Listing
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.screens.common.progress.entries import Entries
from game.ui.spans import Line, Span, Words, spans, wrap
from game.ui.widgets.meter import meter
from game.ui.widgets.panel import heading

METER_WIDTH = 6


class Deeds:
    def __init__(self, app: App, campaign: str, history: Iterable[Listing]) -> None:
        self.app, self.library = app, app.library
        self.content = progress_content(app.library, campaign)
        self.career = Career(self.content, campaign, (each.summary for each in history))
        self.entries = Entries(app.tr, app.library, campaign)

    def shown(self, keys: Iterable[str]) -> list[str]:
        """Leaves out the unlocks of what a mod has removed."""
        return [key for key in keys if key.startswith(ACHIEVEMENTS) or self.entries.fields(key)]

    def nearest(self, unlocks: int, in_all: int) -> list[str]:
        """Returns what to try next. With everything open, that is only achievements."""
        left = self.shown(self.career.nearest())
        achievements = [key for key in left if key.startswith(ACHIEVEMENTS)]
        closed = [] if self.app.settings.everything_open else [key for key in left if key not in achievements]
        return [*closed[:unlocks], *achievements][:in_all]

    @property
    def top_level(self) -> int:
        return min(self.career.top_level, len(self.entries.keys("levels")))

    def name(self, key: str) -> str:
        deed = self.career.attempts[key].deed
        return self.app.tr(deed.name) if isinstance(deed, Achievement) else self.entries.name(key)

    def kind(self, key: str) -> str:
        tr, table = self.app.tr, key.partition(".")[0]
        kinds = {"starts": tr("a new start"), "backstories": tr("a new past"), "cities": tr("a new city")}
        return kinds[table]

    def task(self, key: str) -> str:
        return self.app.tr(self.career.attempts[key].deed.about)

    def progress(self, key: str) -> Line:
        attempt = self.career.attempts[key]
        if attempt.done or attempt.deed.goal == 1:
            return []
        have, goal = attempt.have, attempt.deed.goal
        return spans(
            [meter(have, goal, METER_WIDTH, "info"), Span(f"\N{NO-BREAK SPACE}{have}/{goal}", "info")]
        )

    def draw_nearest(self, canvas: Canvas) -> None:
        """Lists as many of the nearest deeds as there is room for."""
        for index, key in enumerate(self.nearest(3, 5)):
            rows = [row for line in self.lines(key) for row in wrap(line, canvas.width, 2)]
            if len(rows) + 2 > canvas.rows_left:
                return
            canvas.write()
            if not index:
                heading(canvas, self.app.tr("Try next"))
            for row in rows:
                canvas.take(1).print(0, 0, row)

    def lines(self, key: str) -> list[Words]:
        """Returns a deed's heading and its task."""
        done = self.career.attempts[key].done
        name = Span(self.name(key), "good" if done else "bright", bold=True)
        kind = "" if key.startswith(ACHIEVEMENTS) else Span(f" ({self.kind(key)})", "dim")
        return [
            [Span("● " if done else "○ ", "good" if done else "dim"), name, kind],
            [Span(self.task(key), "dim" if done else "text"), " ", self.progress(key)],
        ]
