"""The frontend is how the common screens reach those of After Sunset."""

from game.content.text import Catalogue
from game.engine.run import Run
from game.storage.playthrough import Playthrough
from game.sunset.content.schema import Content
from game.sunset.preview import Preview
from game.sunset.view import View
from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.narration.sunset import SunsetNarrator
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.progress.entries import StartPreview
from game.ui.screens.sunset.chronicle import RunSummary
from game.ui.screens.sunset.city.confirmations import confirmation_warnings
from game.ui.screens.sunset.city.replay_map import draw_replay_map
from game.ui.screens.sunset.city.screen import CityScreen
from game.ui.screens.sunset.help import help_screen
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.start_preview import start_preview
from game.ui.widgets.viewport import Viewport


class SunsetFrontend:
    season = "summer"

    def screen(self, app: App, launcher: RunLauncher, playthrough: Playthrough[View, Preview]) -> Screen:
        return CityScreen(SunsetSession(app, launcher, playthrough, confirmation_warnings))

    def draw_replay(
        self,
        app: App,
        launcher: RunLauncher,
        run: Run[View, Preview],
        top: Canvas,
        map_area: Canvas,
        viewport: Viewport,
    ) -> None:
        draw_replay_map(top, map_area, SunsetSession(app, launcher, run, confirmation_warnings), viewport)

    def narrator(self, tr: Catalogue, run: Run[View, Preview]) -> SunsetNarrator:
        return SunsetNarrator.of(tr, run)

    def help(self, app: App, difficulty: str | None) -> Screen:
        content = app.library.section("sunset", Content)
        return help_screen(app, content, content.rules_at(difficulty) if difficulty else content.rules)

    def start_preview(self, app: App, name: str) -> StartPreview:
        return start_preview(app, name)

    def chronicle(self, tr: Catalogue, run: Run[View, Preview], score: int | None = None) -> str:
        return RunSummary(tr, run).chronicle(score)
