"""This is the base of the night's two questions. It draws the dark map with a forecast beneath."""

from collections.abc import Sequence

from game.sunset.view import AttackView, View
from game.ui.canvas import Canvas
from game.ui.screens.sunset.city.map_picture import city_picture, draw_map
from game.ui.screens.sunset.city.top_bar import under_top_bar
from game.ui.screens.sunset.map_screen import PANEL_WIDTH
from game.ui.screens.sunset.question_screen import SunsetQuestionScreen
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Words
from game.ui.widgets.buttons import key_bar
from game.ui.widgets.scroll import ScrollingText
from game.ui.widgets.viewport import LOT_COLUMNS, LOT_ROWS, Viewport

WIDEST_PANEL = 56
FORECAST_ROWS = 6


class NightScreen(SunsetQuestionScreen):
    key_groups = ("asking", "night")

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session)
        self.viewport = Viewport()
        self.forecast = ScrollingText()

    def draw_night(self, canvas: Canvas, view: View, lot: int, lines: Sequence[Words], *own: Line) -> Canvas:
        """Draws the map around `lot` with the lines under it, and returns the room beside them."""
        body = under_top_bar(key_bar(canvas, self.buttons(*own)), self.session, lot)
        width = max(PANEL_WIDTH, min(WIDEST_PANEL, body.width - view.layout.width * LOT_COLUMNS))
        left, side = body.split_x(-width)
        least = FORECAST_ROWS if left.width > 2 * PANEL_WIDTH else left.height // 2
        city, beneath = left.split_y(min(view.layout.height * LOT_ROWS, left.height - least))
        picture = city_picture(self.session, view, lot, cursor=lot)
        draw_map(city, self.session, view, picture, focus=lot, viewport=self.viewport)
        self.forecast.draw(beneath.inset(1), lines, 2)
        side.fill("panel")
        return side

    def attack_on(self, lot: int) -> AttackView:
        view = self.session.view
        return next(attack for attack in view.attacks if (attack.target, attack.night) == (lot, view.day))
