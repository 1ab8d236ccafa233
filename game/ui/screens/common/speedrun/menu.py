"""This is the speedrun menu, with the ways to start a run and the ghost and LiveSplit settings."""

from functools import partial

from game.content.text import N_
from game.engine.commands import Setup
from game.storage.seeds import daily_seed
from game.ui.app import App
from game.ui.events import Input, Press
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.menu_screen import MenuWithNotes
from game.ui.screens.common.new_game import NewGameScreen
from game.ui.screens.common.settings import toggle_entry
from game.ui.screens.common.speedrun.records import RecordsScreen
from game.ui.screens.common.speedrun.viewer import watch_pasted
from game.ui.spans import Span
from game.ui.widgets.menu import Entry


class SpeedrunScreen(MenuWithNotes):
    title = N_("Speedrun")
    width, note_rows = 68, 4
    key_groups = ("menus",)

    def __init__(self, app: App, launcher: RunLauncher) -> None:
        super().__init__(app)
        self.launcher = launcher

    def prepare(self) -> None:
        ContentReloader(self.app, self.launcher).leave_run_mods()

    def handle(self, event: Input) -> None:
        match event:
            case Press("menus.paste", repeat=False):
                watch_pasted(self.app, self.launcher)
            case _:
                super().handle(event)

    def rows(self) -> list[tuple[Entry, str]]:
        app, tr, settings = self.app, self.app.tr, self.app.settings
        keys = {"same": app.key_label("race.restart"), "new": app.key_label("race.reseed")}
        return [
            (
                Entry(tr("New speedrun"), partial(self._new, "")),
                tr(
                    "A timer and splits, and no animations, hints or confirmations. "
                    "Hold {same} to restart on the same seed, or {new} for a new one.",
                    **keys,
                ),
            ),
            (
                Entry(tr("Daily seed"), lambda: self._new(daily_seed()), [Span(daily_seed(), "dim")]),
                tr("Everyone has the same city until midnight UTC. Your first try is kept apart."),
            ),
            (
                Entry(tr("Records"), lambda: app.push(RecordsScreen(app, self.launcher))),
                tr("Your best wins of each ending, by time and by turns."),
            ),
            (
                Entry(
                    tr("Paste a run code"),
                    partial(watch_pasted, app, self.launcher),
                    [Span(app.key_label("menus.paste"), "dim")],
                ),
                tr("Copy a post with someone's run code in it. You can then watch the run, and race it."),
            ),
            (
                toggle_entry(app, tr("Race your record's ghost"), "ghost"),
                tr("Its gains show on the map, turn by turn. The viewer can race any other replay."),
            ),
            (
                toggle_entry(app, tr("Drive LiveSplit"), "livesplit"),
                tr(
                    "Start LiveSplit's TCP server first. The game looks for it at {address}.",
                    address=f"{settings.livesplit_host[:40]}:{settings.livesplit_port}",
                ),
            ),
        ]

    def _new(self, seed: str) -> None:
        self.app.push(
            NewGameScreen(self.app, self.launcher, Setup(self.launcher.campaign, seed, category="set"))
        )
