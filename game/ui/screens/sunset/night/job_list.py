"""The job list shows what the selected person could do, and how the wall would fare with each job."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.content.text import N_
from game.sunset.ai.night_jobs import JobsFor
from game.sunset.preview import DefenceOdds, Job, Preview
from game.sunset.refusals import RefusalReason
from game.ui.canvas import Canvas
from game.ui.narration.number_format import chance, signed
from game.ui.narration.sunset.packs import JOBS
from game.ui.screens.sunset.night.draft import NightDraft
from game.ui.screens.sunset.night.forecast import death_figure, pack_letter
from game.ui.screens.sunset.night.job_words import about_job
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, Words, joined, length, shortened, styled, wrap
from game.ui.widgets.buttons import button, button_rows
from game.ui.widgets.panel import heading
from game.ui.widgets.scroll import Scroll

JOB_COLUMNS = 36
_FIGURE = 6  # columns
_LEAST_JOB_ROWS = 3
_NEEDLESS = (RefusalReason.AT_ITS_BEST, RefusalReason.NO_NEXT_WAVE)
"""A job that is refused for one of these has nothing to do, so it is not mentioned."""


class JobList:
    def __init__(self, draft: NightDraft) -> None:
        self.draft, self.session, self.app = draft, draft.session, draft.session.app
        self.scroll = Scroll()
        self._revealed: object = None

    def most_rows(self, lot: int) -> int:
        """Returns the rows for the longest list at this wall: two headings, the jobs, waiting and a note."""
        jobs = (len(self.session.run.ask(JobsFor(who, lot))) for who in self.draft.people)
        return 4 + max(jobs) + max(2, len(self.draft.walls)) * self.draft.at_dusk

    def draw(self, canvas: Canvas, spare: Canvas | None = None) -> None:
        """The notes go under the list, or on the `spare` canvas if that has more room."""
        draft, tr, jobs = self.draft, self.app.tr, self.draft.choices()
        canvas.fill("panel")
        name = self.session.words.person(draft.selected)
        heading(canvas, shortened(name, canvas.width - 14), tr("↑↓ job") if jobs else "")
        places = self._places(canvas.width - 2, canvas.rows_left - 2, len(jobs))
        if (lot := draft.wall_of(draft.selected)) is not None:
            titles = [shortened(it, _FIGURE) for it in (tr("holds"), tr("death"))]
            room = canvas.take(min(len(jobs) + 1, canvas.rows_left - len(places) - 1))
            self._draw_jobs(room, jobs, draft.walls.index(lot), titles)
        canvas.row += canvas.rows_left > len(places) + 1
        for row in places:
            canvas.take(1).print(1, 0, row)
        under = canvas.take(canvas.rows_left).inset(1)
        if spare and spare.width * spare.height > under.width * under.height:
            self._draw_notes(spare, gap=True)
        else:
            self._draw_notes(under, gap=bool(places))

    def _draw_notes(self, canvas: Canvas, gap: bool) -> None:
        """If the notes do not all fit, the last row ends in an ellipsis, and a tooltip has them whole."""
        notes = self._notes()
        rows = [row for note in notes for row in wrap(note, canvas.width)]
        if len(rows) > canvas.height > 0:
            *rows, last = rows[: canvas.height]
            *kept, _ = shortened([last, "…"], canvas.width)
            rows.append([*kept, Span("…", "accent", tip=lambda: notes)])
        canvas.row += gap and len(rows) < canvas.height
        for row in rows[: canvas.height]:
            canvas.write(row, "dim")

    def _notes(self) -> list[Words]:
        """Returns why jobs are refused, and the person's troubles, skills and gear."""
        survivor = self.session.view.survivors[self.draft.selected]
        words, vitals = self.session.words, Vitals(self.session, survivor)
        gear = [words.gear(piece) for piece in survivor.pack.gear]
        notes = (*self._refusals(), *vitals.problems(), vitals.skills(), joined(", ", gear))
        return [note for note in notes if note]

    def _refusals(self) -> Iterator[Words]:
        """Names each kind of job that cannot be done, with its reason."""
        words = self.session.words
        kinds = {(job.kind, job.fires): it for job, it in self.draft.refused().items()}
        for (kind, fires), refusal in kinds.items():
            if refusal.reason not in _NEEDLESS:
                name = self.app.tr(N_("Fight with a gun") if fires else JOBS[kind])
                yield [Span(f"× {name}: ", "text"), words.refusal(refusal)]

    def _draw_jobs(self, canvas: Canvas, jobs: list[Job | None], wall: int, titles: list[Line]) -> None:
        draft, (head, body) = self.draft, canvas.split_y(1)
        current = draft.jobs.get(draft.selected)
        if self._revealed != (draft.selected, current):
            self._revealed = draft.selected, current
            self.scroll.reveal(jobs.index(current), body.height)
        room, shown = self.scroll.place(body, len(jobs))
        _print_figures(head.split_x(room.width)[0], [styled(it, "dim") for it in titles])
        for job in (jobs[index] for index in shown):
            row, plan = room.take(1), draft.plan_with(job)
            assert isinstance(plan, Preview)
            label = self._label(job, draft.plan.defences[wall])
            if job == current and not draft.leaving:
                row.shade("selected")
                row.region(0, 0, 1, 1).rule("▎", "accent")
            row.hotspot(click=partial(draft.assign, job), tip=partial(self._tip, job))
            row.print(1, 0, shortened(label, row.width - 2 * _FIGURE - 2))
            _print_figures(row, [chance(plan.defences[wall].holds), death_figure(plan.defences[wall])])

    def _tip(self, job: Job | None) -> list[Words]:
        return [styled(self.session.words.job(job), "accent"), about_job(self.draft, job)]

    def _label(self, job: Job | None, odds: DefenceOdds) -> Words:
        tr, arms = self.app.tr, self.session.view.survivors[self.draft.selected].arms
        if job is None or job.pack is None:
            return tr(JOBS[job.kind if job else None])
        letter, alone = pack_letter(self.session, odds, job.pack), len(odds.packs) == 1
        if job.kind == "shoot":
            return tr("Shoot from the wall") if alone else tr("Shoot at {pack}", pack=letter)
        if alone:
            english = N_("Fight with a gun") if job.fires else N_("Fight by hand")
        else:
            english = N_("Fight {pack}, gun") if job.fires else N_("Fight {pack}")
        bonus = arms.firearm or 0 if job.fires else arms.melee
        return [tr(english, pack=letter), Span(f" {signed(bonus)}", "dim")]

    def _places(self, width: int, rows: int, jobs: int) -> list[Line]:
        """Returns the buttons that move the selected person, which share `rows` with the jobs.

        The jobs scroll sooner than the buttons lose their names.
        """
        draft, app = self.draft, self.app
        if not draft.at_dusk:
            return []
        here = draft.wall_of(draft.selected)
        bed = (
            [button(app, "night.rest", app.tr("Bed"))]
            if here is not None and draft.bed_of(draft.selected) is not None
            else []
        )
        others = [(number, lot) for number, lot in enumerate(draft.walls, 1) if lot != here]
        if not (others or bed):
            return []
        title = [Span(app.tr("Send to:"), "dim")]
        named = [self._wall_button(number, lot, width) for number, lot in others]
        if len(named) + len(bed) < rows - jobs - 1:
            return [title, *named, *bed]
        if len(packed := button_rows([title, *named, *bed], width)) <= rows - min(jobs, _LEAST_JOB_ROWS):
            return packed
        return button_rows(
            [title, *(self._wall_button(number, lot, 0) for number, lot in others), *bed], width
        )

    def _wall_button(self, number: int, lot: int, width: int) -> Line:
        place, send = self.session.words.place(lot).text, partial(self.draft.send, lot)
        line = shortened([Span(f"{number} ", "accent"), place], width) if width else [Span(number, "accent")]
        return styled(line, click=send, tip=lambda: [place])


def _print_figures(row: Canvas, figures: Sequence[Words]) -> None:
    for index, words in enumerate(reversed(figures)):
        row.print(row.width - 1 - index * (_FIGURE + 1) - length(words), 0, words)
