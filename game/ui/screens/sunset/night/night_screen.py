"""This screen asks both of the night's questions: the posts at dusk, and the jobs for each later wave."""

from game.sunset.actions.defend import Defend
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.sunset.city.top_bar import TopBar
from game.ui.screens.sunset.night.draft import NightDraft
from game.ui.screens.sunset.night.forecast import cost_line
from game.ui.screens.sunset.night.job_list import JOB_COLUMNS, JobList
from game.ui.screens.sunset.night.job_words import about_job
from game.ui.screens.sunset.night.stage import Stage
from game.ui.screens.sunset.night.wall_list import WallList
from game.ui.screens.sunset.question_screen import SunsetQuestionScreen
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.hints import Hints
from game.ui.widgets.notice_strip import NoticeStrip

_STAGE_DELAY = 0.3
"""A key that skips the last fight must not also meet a wave that nobody has seen."""


class NightScreen(SunsetQuestionScreen):
    """It shows the list of all walls, or the stage of one that is attacked in waves."""

    key_groups = ("asking", "night")

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session)
        self.draft = draft = NightDraft(session)
        self.jobs = JobList(draft)
        self.walls, self.stage = WallList(draft), Stage(draft, self.jobs)
        self.hints = Hints(self.app, "night", session.tuning.night_hints)
        self._besieged = [odds.lot for odds in draft.plan.defences if odds.waves > 1]
        self.staged: int | None = None
        """This building has the stage. With None, the list of walls is shown."""
        self._show(next(iter(self._besieged), None))
        self._posts, self._passes = draft.posts, draft.nothing_to_decide
        if self._besieged and not self.app.settings.reduced_motion:
            self.input_delay = _STAGE_DELAY
        self._opening = self.app.animate(session.tuning.seconds.wave)

    def subject(self) -> int:
        return self.draft.selected

    def prepare(self) -> None:
        if self._passes:
            self._passes = False
            self.session.give(self.draft.command, lambda _: self.app.pop())
            return
        posts, here = self.draft.posts, self.draft.wall_of(self.draft.selected)
        if posts != self._posts and self.staged is not None and here not in (None, self.staged):
            self.staged = here if here in self._besieged else None  # The view follows whoever is sent.
        self._posts = posts
        self.hints.update(["posts" if self.staged is None else "waves"])

    def draw(self, canvas: Canvas) -> None:
        draft, progress = self.draft, self._opening.progress
        bar, body = key_bar(canvas, self.buttons(*self._own_buttons()), most_rows=2).split_y(1)
        TopBar(self.session).draw(bar)
        strip = NoticeStrip(self.hints, {}, body.width)
        final = draft.at_dusk and self._besieged
        lasting = [Span(self.app.tr("Nobody can come to help later.") + " ", "accent")] if final else []
        costs = wrap([*lasting, cost_line(self.session, draft.plan)], body.width - 2)
        body, foot = body.split_y(-strip.height - len(costs))
        if self.staged is not None:
            self.stage.draw(body, self.staged, progress)
        else:
            walls, side = body.split_x(-min(JOB_COLUMNS, body.width // 3))
            here = draft.wall_of(draft.selected)
            self.walls.draw(walls, draft.walls[0] if here is None else here, progress)
            self.jobs.draw(side)
        for row in costs:
            foot.take(1).print(1, 0, row)
        strip.draw(foot.take(foot.rows_left), self._caption())

    def handle_answer(self, event: Input) -> None:
        draft = self.draft
        match event:
            case Press("left" | "right" | "previous" | "next" as action):
                self._select_next(1 if action in ("right", "next") else -1)
            case Press("up" | "down" as action):
                draft.step_job(1 if action == "down" else -1)
            case Press("page_up" | "page_down"):
                (self.walls.scroll if self.staged is None else self.stage.text).handle(event)
            case Press(repeat=True):
                pass
            case Press("confirm"):
                self.hints.dismiss()
                self.answer(draft.command)
            case Press("night.suggest"):
                draft.reset()
            case Press("night.dismiss"):
                self.hints.dismiss()
            case Press("night.view") if draft.at_dusk and self._besieged:
                views = [*self._besieged, None]
                self._show(views[(views.index(self.staged) + 1) % len(views)])
            case Press("night.leave") if not draft.at_dusk:
                self._toggle_leaving()
            case Press("night.rest") if draft.at_dusk:
                self._send_to_bed()
            case Press() if draft.at_dusk and event.number and event.number <= len(draft.walls):
                draft.send(draft.walls[event.number - 1])

    def _own_buttons(self) -> list[Line]:
        app, tr, draft = self.app, self.app.tr, self.draft
        go = tr("begin the night") if self.staged is None else tr("meet the wave")
        if self.staged is not None and not draft.odds_at(self.staged).packs:
            go = tr("prepare for the next")
        own = [
            button(app, "confirm", tr("leave the building") if draft.leaving else go),
            button(
                app, "night.suggest", reason=tr("This is what is suggested.") if draft.as_suggested else None
            ),
        ]
        if not draft.at_dusk:
            label = tr("stay") if draft.leaving else None
            own.append(button(app, "night.leave", label, self.session.obstacle(Defend(leave=True))))
        elif self._besieged:
            label = tr("all walls") if self.staged == self._besieged[-1] else tr("next wall")
            own.append(button(app, "night.view", tr("close up") if self.staged is None else label))
        return own

    def _caption(self) -> Words:
        draft = self.draft
        if draft.leaving or draft.wall_of(draft.selected) is None:
            return ""
        return [
            self.session.words.person(draft.selected),
            ": ",
            about_job(draft, draft.job_of(draft.selected)),
        ]

    def _shown_people(self) -> list[int]:
        if self.staged is not None:
            return self.stage.people(self.staged)
        return [who for lot in (*self.draft.walls, None) for who in self.draft.at(lot)]

    def _show(self, lot: int | None) -> None:
        self.staged = lot
        if (people := self._shown_people()) and self.draft.selected not in people:
            self.draft.selected = people[0]

    def _select_next(self, step: int) -> None:
        people, who = self._shown_people() or self.draft.people, self.draft.selected
        self.draft.selected = people[(people.index(who) + step) % len(people) if who in people else 0]

    def _send_to_bed(self) -> None:
        if (bed := self.draft.bed_of(self.draft.selected)) is None:
            self.app.refuse(self.app.tr("There is no quiet building to sleep in tonight."))
        else:
            self.draft.send(bed)

    def _toggle_leaving(self) -> None:
        if reason := self.session.obstacle(Defend(leave=True)):
            self.app.refuse(reason)
        else:
            self.draft.leaving = not self.draft.leaving
