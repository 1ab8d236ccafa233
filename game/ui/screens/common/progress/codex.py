"""This screen lists a campaign's deeds, and everything that has been met in it."""

from game.progress.career import ACHIEVEMENTS
from game.ui.app import App, Screen
from game.ui.art import Pixels
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.portraits import magnified, size_in_cells
from game.ui.screens.common.progress.deeds import Deeds
from game.ui.screens.common.progress.entries import paint
from game.ui.screens.common.text_blocks import BlockView, TextBlock, arrange_in_rows
from game.ui.spans import Span
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.panel import panel
from game.ui.widgets.tabs import Tabs

LIST_WIDTH, DEED_WIDTH = 36, 40
TEXT_ROWS = 7


class CodexScreen(Screen):
    key_groups = ("codex",)

    def __init__(self, app: App, launcher: RunLauncher) -> None:
        super().__init__(app)
        self.launcher, self.history, self.tabs = launcher, launcher.store.history(), Tabs()
        self._open(launcher.campaign)

    def _open(self, campaign: str) -> None:
        self.campaign, self.deeds = campaign, Deeds(self.app, campaign, self.history)
        self.tabs.select(0)
        self._menus: dict[int, Menu] = {}
        self._views: dict[int, BlockView] = {}

    def _pages(self) -> list[tuple[str, list[str], int]]:
        """Returns each page's title and keys, and how many of those are done or met."""
        tr, deeds, career = self.app.tr, self.deeds, self.deeds.career
        achievements = [key for key in career.attempts if key.startswith(ACHIEVEMENTS)]
        unlocks = deeds.shown(key for key in career.attempts if key not in achievements)
        pages = [
            (title, keys, sum(career.attempts[key].done for key in keys))
            for title, keys in ((tr("Achievements"), achievements), (tr("Unlocks"), unlocks))
        ]
        for table, title in deeds.content.codex.items():
            if keys := deeds.entries.keys(table):
                pages.append((tr(title), keys, sum(key in career.met for key in keys)))
        return pages

    def draw(self, canvas: Canvas) -> None:
        app, tr, career, pages = self.app, self.app.tr, self.deeds.career, self._pages()
        buttons = [button(app, "next", tr("next page")), button(app, "codex.campaign"), button(app, "back")]
        runs = tr("{count} {count:run|runs}, {won} won.", count=career.runs, won=career.wins)
        body = panel(key_bar(canvas, buttons), f"{tr(self.launcher.cover(self.campaign).name)} · {runs}")
        body.write(tr("A run counts here only once it has ended."), "info")
        self.tabs.draw(body, [f"{title} {have}/{len(keys)}" for title, keys, have in pages])
        body.write()
        page, keys = body.take(body.rows_left), pages[self.tabs.index][1]
        if self._lists_deeds:
            blocks = [TextBlock(self.deeds.lines(key)) for key in keys]
            self._view.draw(page, arrange_in_rows(blocks, max(1, page.width // DEED_WIDTH)))
        else:
            self._draw_entries(page, sorted(keys, key=lambda key: key not in career.met))

    def handle(self, event: Input) -> None:
        match event:
            case Press("back"):
                self.app.pop()
            case Press("codex.campaign"):
                names = list(self.launcher.frontends)
                self._open(names[(names.index(self.campaign) + 1) % len(names)])
            case Press("left" | "right" as side):
                self.tabs.select(self.tabs.index + (1 if side == "right" else -1))
            case _ if not self.tabs.handle(event):
                (self._view if self._lists_deeds else self._menu).handle(event)

    @property
    def _lists_deeds(self) -> bool:
        return self.tabs.index < 2

    @property
    def _view(self) -> BlockView:
        return self._views.setdefault(self.tabs.index, BlockView())

    @property
    def _menu(self) -> Menu:
        return self._menus.setdefault(self.tabs.index, Menu(self.app))

    def _draw_entries(self, canvas: Canvas, keys: list[str]) -> None:
        tr, entries, met = self.app.tr, self.deeds.entries, self.deeds.career.met
        left, right = canvas.split_x(LIST_WIDTH)
        rows = [Entry(entries.name(key) if key in met else Span("· · ·", "dim")) for key in keys]
        self._menu.draw(left.split_x(-2)[0], rows, align="n")
        key = keys[self._menu.index]
        if key not in met:
            right.write(tr("You have not met this yet."), "dim")
            return
        if (picture := self._picture(key)) is not None:
            columns, height = size_in_cells(picture)
            if scale := max(0, min(4, right.width // columns, (right.height - TEXT_ROWS) // height)):
                right.take(height * scale + 1).picture(0, 0, magnified(picture, scale))
        runs = tr("Met in {count} {count:run|runs}.", count=met[key])
        lines = [Span(entries.name(key), "accent", bold=True), Span(entries.about(key)), Span(runs, "dim")]
        self._view.draw(right.take(right.rows_left), [[TextBlock([it for it in lines if it.text])]])

    def _picture(self, key: str) -> Pixels | None:
        painter, (table, _, name) = self.launcher.painter, key.partition(".")
        if table == "enemies":
            return painter.figure(name, self.app.tones["panel"])
        picture = self.deeds.content.pictures.get(table, {}).get(name) or self.deeds.entries.own_picture(key)
        return paint(painter, picture, self.launcher.frontends[self.campaign].season) if picture else None
