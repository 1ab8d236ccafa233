"""The way into a run and out of it again, whatever its campaign."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Any, Protocol

from game.city.definitions import CampaignHeader
from game.content.loader import Library
from game.content.text import Catalogue
from game.engine.commands import Setup
from game.engine.run import Run
from game.speedrun.ghost import Ghost
from game.speedrun.race import Race
from game.storage.errors import UserError, cause
from game.storage.installed_mods import InstalledMods
from game.storage.playthrough import Playthrough
from game.storage.save_store import SaveStore
from game.ui.app import App
from game.ui.art import Painter
from game.ui.canvas import Canvas
from game.ui.narration.narrator import Narrator
from game.ui.screen import Screen
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.speedrun.starting import race_of
from game.ui.screens.common.speedrun.timer import Timer
from game.ui.screens.common.title import TitleScreen
from game.ui.widgets.viewport import Viewport


class Frontend(Protocol):
    """What the common screens need of a campaign's own."""

    season: str

    def screen(self, app: App, launcher: "RunLauncher", playthrough: Playthrough[Any, Any]) -> Screen: ...

    def show(
        self,
        app: App,
        launcher: "RunLauncher",
        run: Run[Any, Any],
        top: Canvas,
        stage: Canvas,
        viewport: Viewport,
    ) -> None:
        """Draws a run for the replay viewer: its top bar, and its map."""

    def narrator(self, tr: Catalogue, run: Run[Any, Any]) -> Narrator: ...

    def help(self, app: App, difficulty: str | None) -> Screen:
        """With the numbers of that difficulty, or with the usual ones."""

    def chronicle(self, tr: Catalogue, run: Run[Any, Any]) -> str:
        """A finished run as plain text."""


class RunLauncher:
    def __init__(
        self, store: SaveStore, frontends: Mapping[str, Frontend], installed: InstalledMods | None = None
    ) -> None:
        self.store = store
        self.installed = installed or InstalledMods(
            store.folder, {name: each.model for name, each in store.campaigns.items()}
        )
        self.frontends = frontends
        self.playthrough: Playthrough[Any, Any] | None = None
        self.race: Race | None = None
        self.rival: Ghost | None = None
        """A ghost that the player chose, which a restart on the same seed keeps."""
        self.campaign = next(iter(frontends))
        """The one being played, or else the one last chosen."""
        self.season = "summer"
        """Of the title's picture: that of the last run. Asking a frontend would import all its screens."""

    @cached_property
    def painter(self) -> Painter:
        return Painter(self.store.library)

    @property
    def frontend(self) -> Frontend:
        return self.frontends[self.campaign]

    def cover(self, campaign: str) -> CampaignHeader:
        return self.store.library.section(campaign, CampaignHeader)

    def open(self, app: App, first: Callable[[], object]) -> None:
        """`first` shows the first screen, once the player's mods are on."""
        board = ContentReloader(app, self)
        app.shortcuts |= {"reload": board.reload, "developer": partial(self._develop, app)}
        board.put_on_chosen(first)

    def adopt(self, app: App, library: Library) -> None:
        app.adopt(library)
        self.store.library = library
        vars(self).pop("painter", None)

    def start(self, app: App, setup: Setup, rival: Ghost | None = None) -> None:
        """Enters a new run, or says why there can be none."""
        try:
            playthrough = self.store.start(setup)
        except UserError as trouble:
            app.refuse(trouble.worded(app.tr))
        else:
            self.enter(app, playthrough, rival)

    def enter(self, app: App, playthrough: Playthrough[Any, Any], rival: Ghost | None = None) -> None:
        self._put_away(app)
        self.playthrough, self.rival = playthrough, rival
        self.campaign = playthrough.run.game.setup.campaign
        self.season = self.frontend.season
        app.on_close.append(playthrough.close)
        if playthrough.run.game.setup.category:
            self.race = race_of(app, self, playthrough, rival)
            app.timer = Timer(app, self, self.race)
        self.reopen(app)

    def try_entering(self, app: App, playthrough: Playthrough[Any, Any]) -> None:
        """Draws a loaded run at once. If that raises, the screens are as they were."""
        stack, campaign, held = app.stack, self.campaign, self.playthrough
        try:
            self.enter(app, playthrough)
            app.frame()
        except Exception:
            self._put_away(app)
            app.stack, self.campaign = [TitleScreen(app, self)] if held else stack, campaign
            app.refresh()
            raise

    def reopen(self, app: App) -> None:
        """Makes the run's screens afresh, when it has changed behind their back."""
        if self.playthrough:
            app.reset(self.frontend.screen(app, self, self.playthrough))

    def ghost_lots(self) -> tuple[int, ...]:
        """For a map's `ghosts`."""
        return self.race.ghost_lots() if self.race else ()

    def help(self, app: App) -> None:
        difficulty = self.playthrough.run.game.setup.difficulty if self.playthrough else None
        app.push(self.frontend.help(app, difficulty))

    def leave(self, app: App) -> None:
        self._put_away(app)
        app.reset(TitleScreen(app, self))
        self.return_to_chosen_mods(app)

    def return_to_chosen_mods(self, app: App) -> None:
        """A save brings its own."""
        ContentReloader(app, self).put_on_chosen(app.refresh)

    def _develop(self, app: App) -> None:
        # It imports the scenes' models, which the title must not wait for.
        from game.ui.screens.common.developer import open_developer_panel

        open_developer_panel(app, self)

    def _put_away(self, app: App) -> None:
        if isinstance(app.timer, Timer):
            app.timer.close()
        app.timer = self.race = None
        if playthrough := self.playthrough:
            self.playthrough = None
            app.on_close.remove(playthrough.close)
            playthrough.close()
            if error := playthrough.trouble():
                app.notify(app.tr("The game could not be saved: {cause}", cause=cause(error)), "bad")
