"""Defines the base of The Long Frost's question screens, and the map that can be seen before answering."""

from collections.abc import Sequence

from game.frost.view import View
from game.ui.app import Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.city_layout import draw_fitting_bar
from game.ui.screens.common.question import BaseQuestionScreen
from game.ui.screens.common.scene_page import centred_page
from game.ui.screens.frost.city.panes import CityPanes
from game.ui.screens.frost.city.top_bar import bar_variants
from game.ui.screens.frost.pack import PackScreen
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line
from game.ui.widgets.buttons import button, key_bar


def under_top_bar(
    canvas: Canvas, session: FrostSession, buttons: Sequence[Line], view: View | None = None
) -> Canvas:
    bar, beneath = key_bar(canvas, buttons).split_y(1)
    draw_fitting_bar(bar, session.painter, bar_variants(session, view))
    return centred_page(beneath)


class FrostQuestionScreen(BaseQuestionScreen):
    session: FrostSession

    def __init__(self, city_panes: CityPanes) -> None:
        super().__init__(city_panes.session)
        self.city_panes, self.input_delay = city_panes, city_panes.session.tuning.seconds.settling

    def map_screen(self) -> Screen:
        return MapScreen(self.city_panes)

    def sheet_screen(self) -> Screen:
        return PackScreen(self.session, "asking.people")

    def sheet_button(self) -> Line:
        return button(self.app, "asking.people", self.app.tr("pack"))


class MapScreen(Screen):
    """Shows the city with a cursor. No order can be given here."""

    key_groups = ("asking", "frost_map")
    has_notice_strip = True

    def __init__(self, city_panes: CityPanes) -> None:
        super().__init__(city_panes.session.app)
        self.city_panes = city_panes

    def draw(self, canvas: Canvas) -> None:
        buttons = [button(self.app, action) for action in ("back", "inspect")]
        self.city_panes.draw_map(self.city_panes.draw(canvas, buttons, looking=True), pointing=True)

    def handle(self, event: Input) -> None:
        match event:
            case Press("back" | "asking.map", repeat=False):
                self.app.pop()
            case _:
                self.city_panes.handle(event)
