"""Enters a run and leaves it again, whatever its campaign."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, Protocol

from game.city.definitions import CampaignHeader
from game.content.loader import Library
from game.content.text import Catalogue
from game.engine.commands import Setup
from game.engine.run import Run
from game.speedrun.definitions import course_of
from game.speedrun.ghost import Ghost
from game.speedrun.race import Race, ending_to_beat
from game.storage.errors import UnreadableFile, UserError, cause
from game.storage.installed_mods import InstalledMods
from game.storage.playthrough import Playthrough
from game.storage.records import Leaderboard, record_class_of
from game.storage.replay import read_replay
from game.storage.save_store import SaveStore
from game.ui.app import App, Screen
from game.ui.art import Painter
from game.ui.canvas import Canvas
from game.ui.narration.narrator import Narrator
from game.ui.screens.common.progress.entries import StartPreview
from game.ui.widgets.viewport import Viewport


class Frontend(Protocol):
    """This is what the common screens need of a campaign's own."""

    season: str

    def screen(self, app: App, launcher: "RunLauncher", playthrough: Playthrough[Any, Any]) -> Screen: ...

    def draw_replay(
        self,
        app: App,
        launcher: "RunLauncher",
        run: Run[Any, Any],
        top: Canvas,
        map_area: Canvas,
        viewport: Viewport,
    ) -> None:
        """Draws a run for the replay viewer: its top bar, and its map."""

    def narrator(self, tr: Catalogue, run: Run[Any, Any]) -> Narrator: ...

    def help(self, app: App, difficulty: str | None) -> Screen:
        """Returns the help, with the numbers of that difficulty or else the usual ones."""

    def start_preview(self, app: App, name: str) -> StartPreview:
        """Returns what the new-game screen shows of a start or a backstory, beside its own words."""

    def chronicle(self, tr: Catalogue, run: Run[Any, Any], score: int | None = None) -> str:
        """Returns a finished run as plain text."""


class RunLauncher:
    def __init__(
        self,
        store: SaveStore,
        frontends: Mapping[str, Frontend],
        installed: InstalledMods,
        title: Callable[[App, "RunLauncher"], Screen],
        timer: Callable[[App, "RunLauncher", Race], Screen],
    ) -> None:
        """`title` and `timer` make those screens. They are passed in, because they import this module."""
        self.store, self.frontends, self.installed = store, frontends, installed
        self._title, self._timer = title, timer
        self.using_run_mods = False
        """The mods that are on are a run's own, so the title goes back to the player's."""
        self.on_leave: list[Callable[[], object]] = []
        """Each is called once, when the run in hand is left."""
        self.playthrough: Playthrough[Any, Any] | None = None
        self.race: Race | None = None
        self.rival: Ghost | None = None
        """This is a ghost that the player chose, which a restart on the same seed keeps."""
        self.campaign = next(iter(frontends))
        """This is the campaign being played, or else the one last chosen."""
        self.season = "summer"
        """The title shows the last run's season. Asking a frontend would import all its screens."""

    @cached_property
    def painter(self) -> Painter:
        return Painter(self.store.library)

    @property
    def frontend(self) -> Frontend:
        return self.frontends[self.campaign]

    def cover(self, campaign: str) -> CampaignHeader:
        return self.store.library.section(campaign, CampaignHeader)

    def use_library(self, app: App, library: Library) -> None:
        app.use_library(library)
        self.store.library = library
        vars(self).pop("painter", None)

    def start(self, app: App, setup: Setup, rival: Ghost | None = None) -> None:
        """Enters a new run, or says why there can be none."""
        try:
            playthrough = self.store.start(setup)
        except UserError as error:
            app.refuse(error.worded(app.tr))
        else:
            self.enter(app, playthrough, rival)

    def enter(self, app: App, playthrough: Playthrough[Any, Any], rival: Ghost | None = None) -> None:
        self._close_run(app)
        self.playthrough, self.rival = playthrough, rival
        self.campaign = playthrough.run.game.setup.campaign
        self.season = self.frontend.season
        app.on_close.append(playthrough.close)
        if playthrough.run.game.setup.category:
            self.race = self.race_of(app, playthrough, rival)
            app.timer = self._timer(app, self, self.race)
        self.reopen(app)

    def try_entering(self, app: App, playthrough: Playthrough[Any, Any]) -> None:
        """Draws a loaded run at once. If that raises, the screens are as they were."""
        stack, campaign, had_run = app.stack, self.campaign, self.playthrough
        try:
            self.enter(app, playthrough)
            app.frame()
        except Exception:
            self._close_run(app)
            app.stack, self.campaign = [self._title(app, self)] if had_run else stack, campaign
            app.refresh()
            raise

    def reopen(self, app: App) -> None:
        """Makes the run's screens afresh, after a change that did not come through them."""
        if self.playthrough:
            app.reset(self.frontend.screen(app, self, self.playthrough))

    def ghost_lots(self) -> tuple[int, ...]:
        """Returns the lots on which the map marks the ghost's gains."""
        return self.race.ghost_lots() if self.race else ()

    def help(self, app: App) -> None:
        difficulty = self.playthrough.run.game.setup.difficulty if self.playthrough else None
        app.push(self.frontend.help(app, difficulty))

    def leave(self, app: App) -> None:
        self._close_run(app)
        app.reset(self._title(app, self))

    def race_of(self, app: App, playthrough: Playthrough[Any, Any], ghost: Ghost | None = None) -> Race:
        run = playthrough.summary()
        record_class = record_class_of(run)
        leaderboard = self.store.records().get(record_class, Leaderboard()) if record_class else Leaderboard()
        course = course_of(app.library, run.campaign)
        ending = ending_to_beat(course, leaderboard)
        best = leaderboard.fastest(ending) or leaderboard.shortest(ending)
        if best and app.settings.ghost and not ghost:
            with suppress(UnreadableFile):  # A record stands when its replay has been deleted.
                ghost = Ghost.of_replay(read_replay(best.path))
        return Race(playthrough, course, leaderboard, ghost)

    def _close_run(self, app: App) -> None:
        while self.on_leave:
            self.on_leave.pop()()
        app.timer = self.race = None
        if playthrough := self.playthrough:
            self.playthrough = None
            app.on_close.remove(playthrough.close)
            playthrough.close()
            if error := playthrough.save_error():
                app.notify(app.tr("The game could not be saved: {cause}", cause=cause(error)), "bad")
