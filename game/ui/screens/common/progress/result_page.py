"""Shows what a finished run was worth: its score, what it opened, and what to try next."""

from game.progress.career import ACHIEVEMENTS
from game.progress.definitions import ScorePart
from game.progress.facts import counts_for_progress
from game.progress.score import score_of
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.progress.deeds import Deeds
from game.ui.screens.common.progress.entries import paint
from game.ui.screens.common.text_blocks import BlockRow, BlockView, TextBlock, arrange_in_rows
from game.ui.spans import Line, Span, Words, joined
from game.ui.widgets.panel import heading
from game.ui.widgets.table import table

_PAGE_WIDTH, _SCORE_WIDTH = 124, 44
_THUMBNAIL = slice(30, 80), slice(40, 160)
_WIDTH_FOR_PICTURES = 70
_MOST_NEWS = 3


class ResultPage:
    def __init__(self, app: App, launcher: RunLauncher) -> None:
        assert launcher.playthrough
        run, path = launcher.playthrough.summary(), launcher.playthrough.path
        earlier = [each for each in launcher.store.history() if each.path != path]
        self.app, self.launcher, self.counts = app, launcher, counts_for_progress(run)
        self.deeds = deeds = Deeds(app, run.campaign, earlier)
        self.score = score_of(deeds.content, run)
        rivals = [it.summary for it in earlier if it.summary.campaign == run.campaign]
        self.best = max(
            (score_of(deeds.content, it).total for it in rivals if counts_for_progress(it)), default=0
        )
        done, level, met = set(deeds.career.done()), deeds.top_level, set(deeds.career.met)
        deeds.career.add(run)
        self.gained = deeds.shown(key for key in deeds.career.done() if key not in done)
        self.new_level = deeds.top_level if deeds.top_level > level else None
        listed = {key for kind in deeds.content.codex for key in deeds.entries.keys(kind)}
        self.first_met = len((listed & deeds.career.met.keys()) - met)

    def news(self) -> Line:
        """Returns a line for the ending's first page."""
        tr = self.app.tr
        names = [tr("Level {number} (a harder game)", number=self.new_level)] * bool(self.new_level)
        for key in self.gained:
            kind = tr("an achievement") if key.startswith(ACHIEVEMENTS) else self.deeds.kind(key)
            names.append(f"{self.deeds.name(key)} ({kind})")
        more = len(names) - _MOST_NEWS
        shown = names[:_MOST_NEWS] + [tr("and {count} more", count=more)] * (more > 0)
        return (
            self.app.say("Earned: {names}", names=joined(" · ", [Span(it, "good") for it in shown]))
            if names
            else []
        )

    def draw(self, canvas: Canvas, view: BlockView) -> None:
        side, rest = canvas.inset(2, 1).centred(_PAGE_WIDTH, canvas.height).split_x(_SCORE_WIDTH)
        self._draw_score(column := side.split_x(-3)[0])
        self.deeds.draw_nearest(column.take(column.rows_left))
        view.draw(rest, self._blocks(rest.width))

    def _draw_score(self, canvas: Canvas) -> None:
        tr, total = self.app.tr, self.score.total
        heading(canvas, tr("Score"))
        rows = [[Span(tr(part.name), "dim"), _worth(part, count)] for part, count in self.score.parts]
        total_row = [Span(tr("In all"), "bright", bold=True), Span(total, "accent", bold=True)]
        table(canvas, [*rows, total_row], align="nr", stretch=True)
        canvas.write()
        if not self.counts:
            canvas.write(tr("A developer's or a practice run opens nothing, and sets no best."), "warn")
        elif total > self.best > 0:
            canvas.write(tr("Your best yet! It was {score}.", score=self.best), "good")
        elif self.best:
            canvas.write(tr("Your best is {score}.", score=self.best), "dim")
        if self.first_met:
            canvas.write(tr("New in the codex: {count}", count=self.first_met), "info")

    def _blocks(self, width: int) -> list[BlockRow]:
        tr, deeds = self.app.tr, self.deeds
        gained = self._deed_rows(self.gained, width)
        if self.new_level:
            key = deeds.entries.keys("levels")[self.new_level - 1]
            name = f"● {tr('Level {number}', number=self.new_level)} · {deeds.entries.name(key)}"
            gained.insert(
                0, [TextBlock([Span(name, "good", bold=True), Span(deeds.entries.about(key), "dim")])]
            )
        if gained:
            return [[TextBlock([Span(tr("This run earned"), "accent", bold=True)])], *gained]
        closed = self._deed_rows(
            [key for key in deeds.nearest(4, 4) if not key.startswith(ACHIEVEMENTS)], width
        )
        title = tr("Still closed") if closed else tr("This run earned nothing new.")
        return [[TextBlock([Span(title, "accent", bold=True)])], *closed]

    def _deed_rows(self, keys: list[str], width: int) -> list[BlockRow]:
        wide = width >= _WIDTH_FOR_PICTURES
        achievements = [TextBlock(self.deeds.lines(key)) for key in keys if key.startswith(ACHIEVEMENTS)]
        unlocks = [[self._unlock(key, wide)] for key in keys if not key.startswith(ACHIEVEMENTS)]
        return [*unlocks, *arrange_in_rows(achievements, 1 + wide)]

    def _unlock(self, key: str, wide: bool) -> TextBlock:
        deeds, (kind, _, name) = self.deeds, key.partition(".")
        lines = [*deeds.lines(key), Span(deeds.entries.about(key), "dim")]
        picture = deeds.content.pictures.get(kind, {}).get(name)
        if not (picture and wide):
            return TextBlock(lines)
        frontend = self.launcher.frontend
        cast = [it for it, _ in frontend.start_preview(self.app, name).cast] if kind == "starts" else []
        return TextBlock(lines, paint(self.launcher.painter, picture, frontend.season, cast)[_THUMBNAIL])


def _worth(part: ScorePart, count: int) -> Words:
    points = [f"{part.points * count:+}"] * bool(part.points)
    return " ".join(points + [f"{part.percent * count:+}%"] * bool(part.percent))
