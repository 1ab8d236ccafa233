"""Gives the common screens their way into The Long Frost's."""

from game.content.text import Catalogue
from game.engine.run import Run
from game.frost.content.schema import Content
from game.frost.preview import Preview
from game.frost.view import View
from game.storage.playthrough import Playthrough
from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.narration.frost import FrostNarrator
from game.ui.narration.frost.glossary import Glossary
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.progress.entries import StartPreview
from game.ui.screens.frost.chronicle import RunSummary
from game.ui.screens.frost.city.replay_map import draw_replay_map
from game.ui.screens.frost.city.screen import CityScreen
from game.ui.screens.frost.help import help_screen
from game.ui.screens.frost.help_lists import backstory_lines
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Words, joined
from game.ui.widgets.viewport import Viewport


class FrostFrontend:
    season = "snow"

    def screen(self, app: App, launcher: RunLauncher, playthrough: Playthrough[View, Preview]) -> Screen:
        return CityScreen(FrostSession(app, launcher, playthrough))

    def draw_replay(
        self,
        app: App,
        launcher: RunLauncher,
        run: Run[View, Preview],
        top: Canvas,
        map_area: Canvas,
        viewport: Viewport,
    ) -> None:
        draw_replay_map(top, map_area, FrostSession(app, launcher, run), viewport)

    def narrator(self, tr: Catalogue, run: Run[View, Preview]) -> FrostNarrator:
        return FrostNarrator.of(tr, run)

    def help(self, app: App, difficulty: str | None) -> Screen:
        content = app.library.section("frost", Content)
        return help_screen(app, content, content.rules_at(difficulty) if difficulty else content.rules)

    def start_preview(self, app: App, name: str) -> StartPreview:
        content = app.library.section("frost", Content)
        words = Glossary(app.tr, content, content.rules)
        skills: list[Words] = [
            [words.skill(skill), f" {level}"] for skill, level in content.backstories[name].skills.items()
        ]
        return StartPreview([*backstory_lines(words, name)[1:], joined("  ", skills)])

    def chronicle(self, tr: Catalogue, run: Run[View, Preview], score: int | None = None) -> str:
        return RunSummary(tr, run).chronicle(score)
