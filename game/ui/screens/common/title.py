"""Shows the title screen."""

from functools import partial

from game import __version__
from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.grid import LEAST_LAYOUT
from game.ui.screens.common.backdrop import draw_backdrop
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.history import HistoryScreen
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.mods import ModsScreen
from game.ui.screens.common.new_game import NewGameScreen
from game.ui.screens.common.progress.codex import CodexScreen
from game.ui.screens.common.run_labels import choice_names, mod_list
from game.ui.screens.common.saved_games import SavedGamesScreen, continue_run, save_facts
from game.ui.screens.common.settings import SettingsScreen
from game.ui.screens.common.speedrun.menu import SpeedrunScreen
from game.ui.spans import Span, Words, joined, plain, shortened
from game.ui.widgets.menu import Entry, Menu

MENU_WIDTH = 32
NOTE_MARGIN = 8  # The version stands in it.


class TitleScreen(Screen):
    def __init__(self, app: App, launcher: RunLauncher) -> None:
        super().__init__(app)
        self.launcher = launcher
        self.saves = launcher.store.saves()
        self.unreadable = list(launcher.store.unreadable)
        self.menu = Menu(app)
        app.sound.ambience("night")

    def music(self) -> str:
        return "title"

    def prepare(self) -> None:
        ContentReloader(self.app, self.launcher).leave_run_mods()

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self.launcher.painter, self.launcher.season)
        if self.app.top is not self:
            return
        self.menu.entries, notes = zip(*self._rows(), strict=True)
        spare = max(0, canvas.height - LEAST_LAYOUT[1]) // 4
        ground = canvas.split_y(-len(notes) - spare - 1)[1]
        for index, entry in enumerate(self.menu.entries):
            self._draw_entry(ground.take(1).centred(MENU_WIDTH, 1), index, entry)
        ground.row += spare > 1
        ground.print(
            0,
            ground.row,
            shortened(notes[self.menu.index], ground.width - 2 * NOTE_MARGIN),
            "dim",
            align="centre",
        )
        ground.inset(1).print(0, ground.height - 1 - (not spare), __version__, "disabled", align="right")

    def handle(self, event: Input) -> None:
        match event:
            case Press("help"):
                self._help()
            case _:
                self.menu.handle(event)

    def _draw_entry(self, row: Canvas, index: int, entry: Entry) -> None:
        row.hotspot(click=partial(self.menu.choose, index), hover=partial(self.menu.select, index))
        lit = Span(f"►  {plain(entry.label)}  ◄", "accent", bold=True)
        row.print(0, 0, lit if index == self.menu.index else entry.label, align="centre")

    def _rows(self) -> list[tuple[Entry, Words]]:
        """Returns each entry, and the note that explains it."""
        app, tr, launcher = self.app, self.app.tr, self.launcher
        rows: list[tuple[Entry, Words]] = []
        if self.saves:
            latest = self.saves[0]
            extras = [*choice_names(tr, launcher, latest.summary.setup), mod_list(latest.summary)]
            facts = joined(" · ", [*save_facts(app, launcher, latest), *filter(None, extras)])
            rows.append((Entry(tr("Continue"), partial(continue_run, app, launcher, latest)), facts))
        if count := len(self.saves) + len(self.unreadable):
            note = tr("{count} unfinished {count:run|runs}.", count=count)
            rows.append((Entry(tr("Saved games"), lambda: app.push(SavedGamesScreen(app, launcher))), note))
        return [
            *rows,
            (
                Entry(tr("New game"), lambda: app.push(NewGameScreen(app, launcher))),
                tr("A new city, and new people."),
            ),
            (
                Entry(tr("Speedrun"), lambda: app.push(SpeedrunScreen(app, launcher))),
                tr("Against the clock, a ghost, or today's seed."),
            ),
            (
                Entry(tr("History"), lambda: app.push(HistoryScreen(app, launcher))),
                tr("How your past runs ended."),
            ),
            (
                Entry(tr("Codex"), lambda: app.push(CodexScreen(app, launcher))),
                tr("Achievements, unlocks, and all that you have met."),
            ),
            (
                Entry(tr("Mods"), lambda: app.push(ModsScreen(app, launcher))),
                ", ".join(mod.translated(mod.name, tr.language) for mod in app.library.mods)
                or tr("Other things, stories and cities."),
            ),
            (Entry(tr("Help"), self._help), tr("The rules, and every key.")),
            (
                Entry(tr("Settings"), lambda: app.push(SettingsScreen(app))),
                tr("Language, text size, sound and keys."),
            ),
            (Entry(tr("Quit"), app.quit), ""),
        ]

    def _help(self) -> None:
        app, launcher = self.app, self.launcher
        if len(launcher.frontends) == 1:
            launcher.help(app)
            return
        entries = [
            Entry(app.tr(launcher.cover(name).name), partial(self._help_with, name))
            for name in launcher.frontends
        ]
        app.push(Chooser(app, app.tr("Help"), entries.copy))

    def _help_with(self, campaign: str) -> None:
        self.app.replace(self.launcher.frontends[campaign].help(self.app, None))
