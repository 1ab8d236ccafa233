"""This is the base of the screen that follows a run. A campaign fills its pages, and draws its own map."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from game.speedrun.splits import format_time
from game.ui.app import Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.chronicle import BaseRunSummary
from game.ui.screens.common.chronicle_screen import export_chronicle
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.ending_pages import DaysPage, OutcomePage, Portrait, day_blocks, portrait_blocks
from game.ui.screens.common.log import LogScreen
from game.ui.screens.common.new_game import NewGameScreen
from game.ui.screens.common.progress.result_page import ResultPage
from game.ui.screens.common.run_labels import difficulty_name, seed_span
from game.ui.screens.common.session import GameSession
from game.ui.screens.common.speedrun.splits import SplitsScreen
from game.ui.screens.common.text_blocks import BlockView, TextBlock
from game.ui.spans import Span, Words
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.chart import chart
from game.ui.widgets.panel import heading, panel
from game.ui.widgets.table import table
from game.ui.widgets.tabs import Tabs
from game.ui.widgets.viewport import Viewport

Page = tuple[str, Callable[[Canvas], object]]
CHRONICLE_WIDTH = 104
DICE_WIDTH = 116
SIDE_WIDTH = 36
MAP_PAGE = 2


class BaseEndingScreen(Screen):
    key_groups = ("menus",)
    people_title: ClassVar[str]

    def __init__(self, session: GameSession[Any, Any, Any], summary: BaseRunSummary[Any]) -> None:
        super().__init__(session.app)
        self.session, self.launcher, self.run = session, session.launcher, session.run
        self.result = ResultPage(self.app, self.launcher)
        self.summary, self.chronicle = summary, summary.chronicle(self.result.score.total)
        assert self.launcher.playthrough
        self.ms = self.launcher.playthrough.ms
        self.tabs = Tabs()
        self.viewport = Viewport()
        self._block_views: dict[int, BlockView] = {}

    @abstractmethod
    def draw_city(self, canvas: Canvas) -> None:
        """Draws the map in `viewport`, and calls `draw_summary` for the panel beside it."""

    @abstractmethod
    def days_page(self) -> DaysPage: ...

    @abstractmethod
    def portraits(self) -> list[Portrait]: ...

    @abstractmethod
    def cast(self) -> dict[str, int]:
        """Returns those who are in the ending's picture, by role."""

    def pages(self) -> list[Page]:
        tr = self.app.tr
        return [
            (tr("The end"), self._draw_outcome),
            (tr("What next"), lambda canvas: self.result.draw(canvas, self.block_view)),
            (tr("The city"), self.draw_city),
            (tr("Day by day"), self._draw_days),
            (tr(self.people_title), self._draw_people),
            (tr("The dice"), self._draw_luck),
            (tr("Chronicle"), self._draw_chronicle),
        ]

    @property
    def block_view(self) -> BlockView:
        """Returns the open page's view, which the keys scroll."""
        return self._block_views.setdefault(self.tabs.index, BlockView())

    @property
    def _on_last_page(self) -> bool:
        return self.tabs.index == len(self.pages()) - 1

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        pages = self.pages()
        buttons = [
            button(app, "confirm", tr("finish") if self._on_last_page else tr("next page")),
            button(app, "menus.copy", tr("copy the chronicle")),
            button(app, "menus.log"),
            button(app, "menus.splits"),
            button(app, "menus.again"),
            button(app, "menus.new_game"),
            button(app, "back", tr("title screen")),
        ]
        room = key_bar(canvas, buttons)
        self.tabs.draw(room, [title for title, _ in pages])
        pages[self.tabs.index][1](room.take(room.rows_left))

    def handle(self, event: Input) -> None:
        app, launcher = self.app, self.launcher
        match event:
            case Press("confirm" | "back" | "menus.copy", repeat=True):
                pass
            case Press(direction=(across, down)) if self._scrolls_map(across, down):
                pass
            case Press("confirm") if not self._on_last_page:
                self.tabs.select(self.tabs.index + 1)
            case Press("confirm" | "back"):
                launcher.leave(app)
            case Press("left" | "right" as side):
                self.tabs.select(self.tabs.index + (1 if side == "right" else -1))
            case Press("menus.copy"):
                export_chronicle(app, self.chronicle)
            case Press("menus.log") if self.run.journal:
                app.push(LogScreen(app, self.run.journal, launcher.frontend.narrator(app.tr, self.run)))
            case Press("menus.splits", repeat=False):
                app.push(SplitsScreen(app, launcher))
            case Press("menus.again"):
                app.push(NewGameScreen(app, launcher, self.run.game.setup))
            case Press("menus.new_game"):
                launcher.leave(app)
                ContentReloader(app, launcher).leave_run_mods()
                app.push(NewGameScreen(app, launcher))
            case _ if not self.tabs.handle(event):
                self.block_view.handle(event)

    def draw_summary(self, side: Canvas, title: str, lines: Sequence[Words]) -> None:
        """Draws the panel beside the map, with the run's statistics and a list under them."""
        tr, setup, body = self.app.tr, self.run.game.setup, panel(side, self.summary.headline)
        body.write()
        rows = [
            *self.summary.figures(self.result.score.total),
            (tr("Difficulty"), difficulty_name(tr, self.launcher, setup)),
            (tr("Time"), format_time(self.ms, tenths=False)),
        ]
        table(body, [[Span(label, "dim"), value] for label, value in rows], align="nr", stretch=True)
        table(body, [[Span(tr("Seed"), "dim"), seed_span(setup)]], align="lr", stretch=True)
        body.write()
        heading(body, title)
        self.block_view.draw(body.take(body.rows_left), [[TextBlock(lines)]])

    def _draw_outcome(self, canvas: Canvas) -> None:
        picture = self.session.scene_picture(self.summary.picture, self.cast())
        page = OutcomePage(
            picture, self.summary, self.portraits(), self.result.score.total, self.result.news()
        )
        page.draw(canvas, self.app.tr)

    def _draw_days(self, canvas: Canvas) -> None:
        tr, page = self.app.tr, canvas.inset(1, 1)
        days = self.days_page()
        charts, side = page.split_x(page.width * 4 // 7)
        top, bottom = charts.split_x(-2)[0].split_y(charts.height * 3 // 5)
        heading(top, days.title)
        bottom.write()
        for place, series in ((top, days.upper), (bottom, days.lower)):
            chart(place, series, lambda index: tr("Day {day}", day=index + 1), "background")
        heading(side, tr("What happened"))
        self.block_view.draw(side.split_y(1)[1].split_x(1)[1], day_blocks(tr, days.events, side.width))

    def _draw_people(self, canvas: Canvas) -> None:
        page = canvas.inset(2, 1)
        self.block_view.draw(page, portrait_blocks(self.portraits(), page))

    def _draw_luck(self, canvas: Canvas) -> None:
        page = canvas.inset(2, 1).centred(DICE_WIDTH, canvas.height)
        self.block_view.draw(page, self.summary.dice.page().block_rows(self.app.tr, page.width))

    def _scrolls_map(self, across: int, down: int) -> bool:
        """Scrolls the map if its page is open, and returns whether it moved."""
        if self.tabs.index != MAP_PAGE:
            return False
        before = self.viewport.cells_of(0).rect
        self.viewport.scroll(across, down)
        return self.viewport.cells_of(0).rect != before

    def _draw_chronicle(self, canvas: Canvas) -> None:
        page = canvas.inset(1, 1).centred(CHRONICLE_WIDTH, canvas.height)
        self.block_view.draw(page, [[TextBlock(self.chronicle.splitlines())]])
