"""What The Long Frost's questions have in common, and the map that can be looked at before answering."""

from collections.abc import Sequence

from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screen import Screen
from game.ui.screens.common.city_layout import draw_fitting_bar
from game.ui.screens.common.city_map import move_cursor
from game.ui.screens.common.question import BaseQuestionScreen
from game.ui.screens.common.scene_page import centred_page
from game.ui.screens.frost.city.board import Board
from game.ui.screens.frost.city.top_bar import bar_forms
from game.ui.screens.frost.pack import PackScreen
from game.ui.screens.frost.play import Play
from game.ui.spans import Line
from game.ui.widgets.buttons import button, key_bar


def under_the_bar(canvas: Canvas, play: Play, buttons: Sequence[Line]) -> Canvas:
    bar, beneath = key_bar(canvas, buttons).split_y(1)
    draw_fitting_bar(bar, play.painter, bar_forms(play))
    return centred_page(beneath)


class Asking(BaseQuestionScreen):
    play: Play

    def __init__(self, board: Board) -> None:
        super().__init__(board.play)
        self.board, self.input_delay = board, board.play.tuning.seconds.settling

    def map_screen(self) -> Screen:
        return Glance(self.board)

    def sheet_screen(self) -> Screen:
        return PackScreen(self.play, "asking.people")

    def sheet_button(self) -> Line:
        return button(self.app, "asking.people", self.app.tr("pack"))


class Glance(Screen):
    """The city with a cursor. No order can be given."""

    key_groups = ("asking",)

    def __init__(self, board: Board) -> None:
        super().__init__(board.play.app)
        self.board = board

    def draw(self, canvas: Canvas) -> None:
        panes = self.board.draw(
            canvas, [button(self.app, action) for action in ("back", "inspect")], looking=True
        )
        self.board.draw_map(panes.map, pointing=True)

    def handle(self, event: Input) -> None:
        board = self.board
        if isinstance(event, Press) and event.direction:
            board.aim(move_cursor(board.play.view.map.layout, board.cursor, *event.direction))
        elif isinstance(event, Press) and event.action in ("back", "asking.map") and not event.repeat:
            self.app.pop()
