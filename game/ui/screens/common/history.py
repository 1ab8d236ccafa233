"""Lists past runs, each with its chronicle and its seed."""

from functools import partial

from game.city.clock import Clock
from game.engine.game import LOST
from game.progress.definitions import progress_content
from game.progress.facts import counts_for_progress
from game.progress.score import score_of
from game.speedrun.splits import format_time
from game.storage.errors import UnreadableFile
from game.storage.replay import Listing
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.shared_names import outcome_name
from game.ui.screens.common.chronicle_screen import ChronicleScreen
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.menu_screen import MenuScreen
from game.ui.screens.common.new_game import play_again
from game.ui.screens.common.run_labels import campaign_name, choice_names, difficulty_name, seed_span
from game.ui.screens.common.speedrun.viewer import watch
from game.ui.spans import Span, Words, shortened, styled
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry, LongList
from game.ui.widgets.panel import box

WIDTH = 108
LEAST_ROWS = 4


class HistoryScreen(MenuScreen):
    key_groups = ("menus",)

    def __init__(self, app: App, launcher: RunLauncher) -> None:
        super().__init__(app)
        self.launcher = launcher
        self.runs = launcher.store.history()
        self._wide = True
        """There is room for the time and the date."""
        self._entries = LongList(len(self.runs), lambda index: self._entry(self.runs[index]))

    def prepare(self) -> None:
        ContentReloader(self.app, self.launcher).leave_run_mods()

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        height = min(max(len(self.runs), LEAST_ROWS) + 10, canvas.height - 2)
        inside = box(canvas.centred(WIDTH, height), tr("History"))
        if not self.runs:
            body = key_bar(inside, [button(app, "back")], bg="popup")
            body.centred(body.width, 2).write(tr("No run has ended yet."), "dim", align="centre")
            return
        buttons = [
            button(app, "confirm", tr("chronicle")),
            *(button(app, it) for it in ("menus.watch", "menus.again", "back")),
        ]
        body, foot = key_bar(inside, buttons, bg="popup").split_y(1)[1].split_y(-2)
        won = sum(past.summary.outcome != LOST for past in self.runs)
        body.write([" ", tr("{count} {count:run|runs}, {won} won.", count=len(self.runs), won=won)])
        body.write()
        header = [
            tr("Campaign"),
            tr("Outcome"),
            tr("Score"),
            tr("Day"),
            tr("Difficulty"),
            tr("Seed"),
            tr("Time"),
            tr("Date"),
        ]
        self._wide = canvas.width >= WIDTH
        self.menu.draw(body, self._entries, header if self._wide else header[:-2], "llrrlnrr")
        chosen = " · ".join(choice_names(tr, self.launcher, self.runs[self.menu.index].summary.setup))
        foot.print(1, 1, shortened(chosen, foot.width - 2), "info")

    def handle(self, event: Input) -> None:
        match event:
            case Press("menus.again") if self.runs:
                self._again(self.runs[self.menu.index])
            case Press("menus.watch") if self.runs:
                watch(self.app, self.launcher, self.runs[self.menu.index].path)
            case _:
                super().handle(event)

    def _entry(self, past: Listing) -> Entry:
        tr, launcher, run = self.app.tr, self.launcher, past.summary
        setup = run.setup
        outcome = outcome_name(tr, run.outcome or LOST, launcher.cover(setup.campaign))
        columns: list[Words] = [
            Span(outcome, "bad" if run.outcome == LOST else "good"),
            Span(self._score(past), "bright" if counts_for_progress(run) else "dim"),
            str(Clock(run.turns).day),
            difficulty_name(tr, launcher, setup) + f" +{setup.level}" * bool(setup.level),
            # On the way to the key bar the pointer would select other rows, so each seed is a button.
            styled(
                seed_span(setup),
                "info",
                click=partial(self._again, past),
                tip=lambda: [tr("play this seed again")],
            ),
            Span(
                tr("practice") if setup.practice else format_time(run.ms, tenths=False) + "*" * run.continued,
                "info",
                click=partial(watch, self.app, launcher, past.path),
                tip=lambda: [tr("watch"), *([tr("* It was closed, and continued.")] * run.continued)],
            ),
            Span(run.date.astimezone().date().isoformat(), "dim"),
        ]
        shown = columns if self._wide else columns[:-2]
        return Entry(campaign_name(tr, launcher, setup), partial(self._read, past), shown)

    def _score(self, past: Listing) -> int:
        return score_of(progress_content(self.app.library, past.summary.campaign), past.summary).total

    def _read(self, past: Listing) -> None:
        ContentReloader(self.app, self.launcher).use_mods_of_listed(past, partial(self._show_chronicle, past))

    def _show_chronicle(self, past: Listing) -> None:
        app, launcher = self.app, self.launcher
        try:
            run = launcher.store.load_finished(past)
        except UnreadableFile as error:
            app.refuse(error.worded(app.tr))
        else:
            frontend = launcher.frontends[past.summary.campaign]
            app.push(ChronicleScreen(app, frontend.chronicle(app.tr, run, self._score(past))))

    def _again(self, past: Listing) -> None:
        play_again(self.app, self.launcher, past, past.summary.setup)
