"""Shows the menu that Esc opens over a run."""

from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.keys import KeysScreen
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.menu_screen import MenuScreen
from game.ui.screens.common.run_labels import (
    choice_names,
    copy_seed,
    copy_seed_button,
    difficulty_name,
    guarded_seed,
)
from game.ui.screens.common.settings import SettingsScreen
from game.ui.spans import Click, Words, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry
from game.ui.widgets.panel import popup
from game.ui.widgets.table import facts

WIDTH = 46


class PauseMenu(MenuScreen):
    key_groups = ("menus",)

    def __init__(self, app: App, launcher: RunLauncher, on_resign: Click) -> None:
        """`on_resign` runs once the player has confirmed and this menu has closed."""
        super().__init__(app, numbered=True)
        assert launcher.playthrough
        self.launcher, self.on_resign, self.game = launcher, on_resign, launcher.playthrough.run.game
        self.run, self.path = launcher.playthrough.summary(), launcher.playthrough.path
        self._has_updates = bool(ContentReloader(app, launcher).updates())

    def draw(self, canvas: Canvas) -> None:
        app, tr, setup = self.app, self.app.tr, self.game.setup
        entries = self._entries()
        title = tr("The clock is running") if app.speedrunning and not self.game.outcome else tr("Paused")
        names = " · ".join(choice_names(tr, self.launcher, setup))
        chosen = wrap(names, WIDTH - 2) if names else []
        inside = popup(canvas, title, WIDTH, len(entries) + len(chosen) + 7)
        body = key_bar(inside, [copy_seed_button(app, self.run, self.path), button(app, "back")], bg="popup")
        body.write()
        self.menu.draw(body, entries)
        body.take(1).rule()
        rows: list[tuple[Words, Words]] = [
            (tr("Difficulty"), difficulty_name(tr, self.launcher, setup)),
            (tr("Seed"), guarded_seed(tr, self.run, self.path)),
        ]
        for line in chosen:
            body.take(1).print(1, 0, line)
        facts(body.take(3).inset(1), rows)

    def handle(self, event: Input) -> None:
        match event:
            case Press("help"):
                self._help()
            case Press("menus.copy"):
                copy_seed(self.app, self.run, self.path)
            case _:
                super().handle(event)

    def _entries(self) -> list[Entry]:
        app, tr = self.app, self.app.tr
        return [
            Entry(tr("Resume"), app.pop),
            Entry(tr("Help"), self._help),
            Entry(tr("Keys"), lambda: app.push(KeysScreen(app))),
            Entry(tr("Settings"), lambda: app.push(SettingsScreen(app))),
            Entry(tr("Save and go to the title"), lambda: self.launcher.leave(app)),
            Entry(tr("Resign"), self._ask_to_resign, reason=self._why_not_resign()),
            Entry(tr("Save and close the game"), app.quit),
            *([Entry(tr("Use the installed mods"), self._update_mods)] if self._has_updates else []),
        ]

    def _help(self) -> None:
        self.launcher.help(self.app)

    def _update_mods(self) -> None:
        self.app.pop()
        ContentReloader(self.app, self.launcher).reload()

    def _why_not_resign(self) -> str | None:
        if self.game.outcome:
            return self.app.tr("The game is over.")
        return self.app.tr("Answer the open question first.") if self.game.decision else None

    def _ask_to_resign(self) -> None:
        tr = self.app.tr
        warning = [tr("The run ends here, as a loss. It cannot be continued afterwards.")]
        self.app.push(Confirm(self.app, tr("Resign?"), warning, self._resign, tr("resign")))

    def _resign(self) -> None:
        self.app.pop()
        self.on_resign()
