"""Changes the content under an open window. Whatever fails to load leaves the old content in place."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.errors.faults import ContentError
from game.storage.errors import UserError
from game.ui.app import App
from game.ui.screens.common.faults import FaultScreen
from game.ui.spans import Click

if TYPE_CHECKING:
    from game.ui.screens.common.launcher import RunLauncher


class ContentReloader:
    def __init__(self, app: App, launcher: "RunLauncher") -> None:
        self.app, self.launcher, self.installed = app, launcher, launcher.installed

    @property
    def on(self) -> list[Path]:
        return [mod.path for mod in self.app.library.mods]

    def switch(self, paths: Sequence[Path]) -> None:
        """Between runs. Raises `ContentError`."""
        if set(paths) != set(self.on):
            self.launcher.adopt(self.app, self.installed.load(paths))

    def keep(self) -> None:
        """Makes the mods that are on the player's choice."""
        on, installed = self.on, self.installed
        installed.given = [path for path in installed.given if path in on]
        kept = self.app.settings.mods
        own = [path for path in on if path not in installed.given or path.name in kept]
        self.app.change(mods=[path.name for path in own])

    def put_on_chosen(self, then: Click) -> None:
        """If any is broken, the player may have it switched off."""

        def switched_off() -> None:
            self.keep()
            then()

        self._put_on(self.installed.chosen(self.app.settings.mods), then, switched_off)

    def put_on_named(self, names: Sequence[str], then: Click) -> None:
        """The mods of a save, and no others."""
        self._put_on(self.installed.named(names, self.on), then, then)

    def reload(self) -> None:
        app, launcher, playthrough = self.app, self.launcher, self.launcher.playthrough
        try:
            library = self.installed.load(self.on)
            if playthrough:
                setup = playthrough.run.game.setup
                playthrough.refit(library, launcher.store.campaigns[setup.campaign], setup)
        except ContentError as error:
            note = app.tr("The game goes on with the content that it had.")
            app.push(FaultScreen(app, error.faults, note, self.reload))
        except UserError as trouble:
            app.refuse(
                [trouble.worded(app.tr), " ", app.tr("The game goes on with the content that it had.")]
            )
        else:
            launcher.adopt(app, library)
            launcher.reopen(app)
            app.notify(app.tr("The content is reloaded."), "good")

    def _put_on(self, paths: Sequence[Path], then: Click, without: Click) -> None:
        try:
            self.switch(paths)
        except ContentError as error:
            app, tr = self.app, self.app.tr
            note, go_on = tr("The game's own files have a fault."), None
            if self.installed.loads([]):
                sound = self.installed.sound(paths)
                names = [path.name for path in paths if path not in sound]
                note = tr("Cannot be loaded: {mods}.", mods=", ".join(names))
                label = tr("start without {count:it|them}", count=len(names))
                go_on = label, partial(self._put_on, sound, without, without)
            app.push(FaultScreen(app, error.faults, note, partial(self._put_on, paths, then, without), go_on))
        else:
            then()
