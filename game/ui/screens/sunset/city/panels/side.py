"""Which blocks the side panel shows."""

from functools import partial

from game.ui.canvas import Canvas
from game.ui.screens.sunset.city.attention import Alert, alert_line, alerts
from game.ui.screens.sunset.city.desk import Desk
from game.ui.screens.sunset.city.panels.lot import lot_block
from game.ui.screens.sunset.city.panels.order import order_block
from game.ui.screens.sunset.city.panels.order_list import order_list
from game.ui.screens.sunset.city.panels.squad import squad_block
from game.ui.spans import Line, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.stack import Block, Stack


class SidePanel:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.stack = desk, Stack()
        self._blocks: list[Block] = []

    def update(self, lot: int, width: int, *, live: bool) -> None:
        """Works out the blocks. It is not called during an animation, so the panel gives no roll away."""
        self._blocks = _blocks(self.desk, lot, width, live=live)

    def draw(self, canvas: Canvas) -> None:
        self.stack.draw(canvas, self._blocks)


def _blocks(desk: Desk, lot: int, width: int, *, live: bool) -> list[Block]:
    """While something else has the player's attention, there are no orders to give."""
    play, selection = desk.play, desk.selection
    blocks = [lot_block(play, lot, width, rank=3 if desk.weighing else 1)]
    if selection.lot is not None:
        blocks.append(squad_block(selection, width, rank=2, numbered=not desk.weighing))
    if live:
        weighing = desk.weighing or desk.journey
        blocks.append(order_block(desk, weighing, width) if weighing else order_list(desk, width))
    if live and (found := alerts(play)):
        lines = [_alert(desk, alert) for alert in found]
        about = play.app.tr("How many things need attention. Click one to see to it.")
        note = button(play.app, "city.attention", str(len(found)), tip=lambda: [about])
        blocks.append(Block("attention", play.app.tr("Attention"), lines, note, least=2, rank=4))
    return blocks


def _alert(desk: Desk, alert: Alert) -> Line:
    return styled(alert_line(alert), click=partial(desk.attend, alert))
