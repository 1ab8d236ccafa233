"""The side panel chooses which blocks to show."""

from functools import partial

from game.ui.canvas import Canvas
from game.ui.screens.sunset.city.alerts import Alert, alert_line, alerts
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.panels.lot import lot_block
from game.ui.screens.sunset.city.panels.order import order_block
from game.ui.screens.sunset.city.panels.order_list import order_list
from game.ui.screens.sunset.city.panels.squad import task_block
from game.ui.spans import Line, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.stack import Block, Stack


class SidePanel:
    def __init__(self, controller: OrderController) -> None:
        self.controller, self.stack = controller, Stack()
        self._blocks: list[Block] = []

    def update(self, lot: int, width: int, *, live: bool) -> None:
        """Works out the blocks. It is not called during an animation, so the panel gives no roll away."""
        self._blocks = _blocks(self.controller, lot, width, live=live)

    def draw(self, canvas: Canvas) -> None:
        self.stack.draw(canvas, self._blocks)


def _blocks(controller: OrderController, lot: int, width: int, *, live: bool) -> list[Block]:
    """Returns the blocks. Orders and alerts are left out unless the city is `live`."""
    session, selection = controller.session, controller.selection
    blocks = [lot_block(session, lot, width, rank=3 if controller.draft else 1)]
    if any(each.task for each in selection.members):
        blocks.append(task_block(selection, rank=2))
    if live:
        draft = controller.draft or controller.walk_draft
        blocks.append(order_block(controller, draft, width) if draft else order_list(controller, width))
    if live and (found := alerts(session)):
        lines = [_alert(controller, alert) for alert in found]
        about = session.app.tr("How many things need attention. Click one to see to it.")
        note = button(session.app, "city.attention", str(len(found)), tip=lambda: [about])
        blocks.append(Block("attention", session.app.tr("Attention"), lines, note, least=2, rank=4))
    return blocks


def _alert(controller: OrderController, alert: Alert) -> Line:
    return styled(alert_line(alert), click=partial(controller.go_to_alert, alert))
