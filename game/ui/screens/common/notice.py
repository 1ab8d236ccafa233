"""These are the bases of the screens that only inform, and that one press or click dismisses."""

from collections.abc import Sequence
from typing import Any

from game.ui.app import Screen
from game.ui.art import Pixels
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.report import GameOverBanner, Report, Section
from game.ui.screens.common.session import GameSession
from game.ui.spans import Line
from game.ui.widgets.buttons import again_button, button
from game.ui.widgets.scroll import Scroll


class NoticeScreen(Screen):
    key_groups = ("report",)

    def __init__(self, session: GameSession[Any, Any, Any], scroll: Scroll, input_delay: float = 0.0) -> None:
        """It stays open for `input_delay` seconds, since an earlier press was meant to skip an animation."""
        super().__init__(session.app)
        self._help, self._scroll = session.help, scroll
        self._input_delay = input_delay
        self._opened: float | None = None
        self._too_soon = False

    def prepare(self) -> None:
        if self._opened is None:
            self._opened = self.app.clock()

    def dismiss(self) -> None:
        if self._opened is None or self.app.clock() - self._opened >= self._input_delay:
            self.app.pop()
        else:
            self._too_soon = True

    def buttons(self) -> list[Line]:
        go_on = (again_button if self._too_soon else button)(self.app, "report.go_on")
        return [go_on, button(self.app, "inspect"), button(self.app, "help")]

    def handle(self, event: Input) -> None:
        match event:
            # A held key would dismiss it before it was seen.
            case Press("confirm" | "back" | "report.go_on", repeat=False):
                self.dismiss()
            case Press("help"):
                self._help()
            case _:
                self._scroll.handle(event)


class ReportScreen(NoticeScreen):
    """This notice draws a `Report` over the city."""

    overlay = True

    def __init__(self, session: GameSession[Any, Any, Any], input_delay: float = 0.0) -> None:
        self._report = Report()
        super().__init__(session, self._report, input_delay)

    def draw_report(
        self,
        canvas: Canvas,
        title: str,
        picture: Pixels,
        columns: tuple[Sequence[Section], Sequence[Section]],
        game_over: GameOverBanner | None = None,
    ) -> None:
        canvas.hotspot(click=self.dismiss, hover=list)
        self._report.draw(canvas, title, picture, columns, self.buttons(), game_over)
