"""The side panel answers one question: what the open order would do or, with none open, what to do here."""

from functools import partial

from game.ui.art import Pixels
from game.ui.canvas import Canvas
from game.ui.screens.sunset.city.alerts import Alert, alert_line, alerts
from game.ui.screens.sunset.city.calls import landmark_lines
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.panels.lot import (
    BESIDE_PICTURE,
    draw_lot_header,
    lot_details,
    lot_picture,
    lot_summary,
    lot_title,
)
from game.ui.screens.sunset.city.panels.order import order_block
from game.ui.screens.sunset.city.panels.order_list import advice_block, order_list
from game.ui.screens.sunset.city.panels.squad import task_block
from game.ui.spans import Line, Words, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.stack import Block, Stack, rows_needed

_LOT_ROWS = 3
_ROWS_OF_A_CALL = 8
"""A call's terms, or a landmark's prize and guardian, are not folded away."""
_FEWEST_ALERT_ROWS, _MOST_URGENT_ROWS = 2, 8
"""Urgent alerts get their rows before the lot's description does."""


class SidePanel:
    def __init__(self, controller: OrderController) -> None:
        self.controller, self.stack = controller, Stack()
        self._header: tuple[Pixels, Words, list[Words]] | None = None
        self._blocks: list[Block] = []

    def update(self, lot: int, width: int, *, live: bool) -> None:
        """Works out what to show. It is not called during an animation, so the panel gives no roll away."""
        session, draft = self.controller.session, self.controller.draft
        summary = lot_summary(session, lot, width - BESIDE_PICTURE)
        self._header = lot_picture(session, lot), lot_title(session, lot), summary
        details = lot_details(session, lot)
        # An open order says what it does to the dead, so of the lot only its gift is still wanted.
        landmark = session.view.landmark_at(lot)
        if draft:
            details = landmark_lines(session, landmark) if landmark else details[:1]
        special = session.view.call_at(lot) or landmark
        rows = _ROWS_OF_A_CALL if special and not draft else _LOT_ROWS
        least = _ROWS_OF_A_CALL if landmark and draft else 1
        self._blocks = [Block(f"lot {lot}", "", details, least=least, rank=1, usual=rows)]
        if live:
            self._blocks += _order_blocks(self.controller, width)

    def tell(self, lines: list[Line]) -> None:
        """Adds what the last order did, for when the log under the map has given up its rows."""
        if lines:
            title = self.controller.session.app.tr("Just now")
            self._blocks.append(Block("latest", title, [*lines], least=2, rank=5))

    def put_orders_away(self) -> None:
        del self._blocks[1:]

    def draw(self, canvas: Canvas) -> None:
        if self._header:
            draw_lot_header(canvas, *self._header)
        self.stack.draw(canvas.take(canvas.rows_left), self._blocks)


def _order_blocks(controller: OrderController, width: int) -> list[Block]:
    session, selection = controller.session, controller.selection
    if draft := controller.draft or controller.walk_draft:
        return [order_block(controller, draft, width)]
    blocks = [advice_block(controller), order_list(controller, width)]
    if any(each.task for each in selection.members):
        blocks.append(task_block(selection, rank=2))
    if found := alerts(session):
        lines = [_alert(controller, alert) for alert in found]
        about = session.app.tr("How many things need attention. Click one to see to it.")
        note = button(session.app, "city.attention", str(len(found)), tip=lambda: [about])
        urgent = rows_needed(lines[: sum(alert.urgent for alert in found)], width)
        least = max(_FEWEST_ALERT_ROWS, min(urgent, _MOST_URGENT_ROWS))
        blocks.append(Block("attention", session.app.tr("Attention"), lines, note, least=least, rank=4))
    return blocks


def _alert(controller: OrderController, alert: Alert) -> Line:
    return styled(alert_line(alert), click=partial(controller.go_to_alert, alert))
