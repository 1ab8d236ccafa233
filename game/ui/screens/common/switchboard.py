"""Changes the content under an open window. Whatever fails to load leaves the old content in place."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.errors.faults import ContentError
from game.storage.errors import Trouble
from game.ui.app import App
from game.ui.screens.common.faults import FaultScreen
from game.ui.spans import Click

if TYPE_CHECKING:
    from game.ui.screens.common.lobby import Lobby


class Switchboard:
    def __init__(self, app: App, lobby: "Lobby") -> None:
        self.app, self.lobby, self.rack = app, lobby, lobby.rack

    @property
    def on(self) -> list[Path]:
        return [mod.path for mod in self.app.library.mods]

    def switch(self, paths: Sequence[Path]) -> None:
        """Between runs. Raises `ContentError`."""
        if set(paths) != set(self.on):
            self.lobby.adopt(self.app, self.rack.load(paths))

    def keep(self) -> None:
        """Makes the mods that are on the player's choice."""
        on, rack = self.on, self.rack
        rack.given = [path for path in rack.given if path in on]
        kept = self.app.settings.mods
        own = [path for path in on if path not in rack.given or path.name in kept]
        self.app.change(mods=[path.name for path in own])

    def put_on_chosen(self, then: Click) -> None:
        """If any is broken, the player may have it switched off."""

        def switched_off() -> None:
            self.keep()
            then()

        self._put_on(self.rack.chosen(self.app.settings.mods), then, switched_off)

    def put_on_named(self, names: Sequence[str], then: Click) -> None:
        """The mods of a save, and no others."""
        self._put_on(self.rack.named(names, self.on), then, then)

    def reload(self) -> None:
        app, lobby, playthrough = self.app, self.lobby, self.lobby.playthrough
        try:
            library = self.rack.load(self.on)
            if playthrough:
                setup = playthrough.run.game.setup
                playthrough.refit(library, lobby.shelf.campaigns[setup.campaign], setup)
        except ContentError as error:
            note = app.tr("The game goes on with the content that it had.")
            app.push(FaultScreen(app, error.faults, note, self.reload))
        except Trouble as trouble:
            app.refuse(
                [trouble.worded(app.tr), " ", app.tr("The game goes on with the content that it had.")]
            )
        else:
            lobby.adopt(app, library)
            lobby.reopen(app)
            app.notify(app.tr("The content is reloaded."), "good")

    def _put_on(self, paths: Sequence[Path], then: Click, without: Click) -> None:
        try:
            self.switch(paths)
        except ContentError as error:
            app, tr = self.app, self.app.tr
            note, go_on = tr("The game's own files have a fault."), None
            if self.rack.loads([]):
                sound = self.rack.sound(paths)
                names = [path.name for path in paths if path not in sound]
                note = tr("Cannot be loaded: {mods}.", mods=", ".join(names))
                label = tr("start without {count:it|them}", count=len(names))
                go_on = label, partial(self._put_on, sound, without, without)
            app.push(FaultScreen(app, error.faults, note, partial(self._put_on, paths, then, without), go_on))
        else:
            then()
