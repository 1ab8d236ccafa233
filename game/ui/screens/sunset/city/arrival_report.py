"""This popup reports someone who joins by day, which would be easy to miss in the log."""

from game.sunset.events import Joined
from game.ui.canvas import Canvas
from game.ui.screens.common.notice import NoticeScreen
from game.ui.screens.common.text_blocks import BlockView, TextBlock, blocks_height
from game.ui.screens.sunset.person_lines import companion_block
from game.ui.screens.sunset.session import SunsetSession
from game.ui.widgets.buttons import key_bar
from game.ui.widgets.panel import popup

WIDTH = 72


class ArrivalReport(NoticeScreen):
    overlay = True

    def __init__(self, session: SunsetSession, event: Joined) -> None:
        self.session, self.event, self.block_view = session, event, BlockView()
        super().__init__(session, self.block_view)

    def draw(self, canvas: Canvas) -> None:
        session, who = self.session, self.event.who
        block_rows = [[TextBlock(session.words.event(self.event))]]
        if who in session.view.survivors:
            block_rows.insert(0, [companion_block(session, who, 2)])
        canvas.hotspot(click=self.dismiss, hover=list)
        inside = popup(
            canvas, self.app.tr("One more of you"), WIDTH, blocks_height(block_rows, WIDTH - 2) + 3
        )
        self.block_view.draw(key_bar(inside, self.buttons(), bg="popup").inset(1, 1), block_rows)
