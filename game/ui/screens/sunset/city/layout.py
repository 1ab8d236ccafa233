"""The city screen's key bar, and its side panel."""

from functools import partial

from game.ui.canvas import Canvas
from game.ui.screens.sunset.city.attention import alerts
from game.ui.screens.sunset.city.desk import Desk
from game.ui.screens.sunset.city.lists import alert_line
from game.ui.screens.sunset.city.lot_panel import lot_block
from game.ui.screens.sunset.city.order_panel import order_block
from game.ui.screens.sunset.city.selection import idle
from game.ui.screens.sunset.city.squad_panel import squad_block
from game.ui.spans import Line, Span, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.stack import Block, Stack


def keys(desk: Desk) -> list[Line]:
    app, play = desk.play.app, desk.play
    done = not idle(list(play.view.survivors.values()))
    end = Span(app.tr(app.keymap.labels["city.end_turn"]), "bright" if done else None, done)
    return [
        button(app, "city.end_turn", end),
        button(app, "next", app.tr("next squad")),
        button(app, "city.orders"),
        button(app, "help"),
        button(app, "back", app.tr("menu")),
        button(app, "city.undo", reason=play.why_no_undo),
        *(button(app, f"city.{name}") for name in ("pick", "sheet", "squads", "overlay", "log")),
        button(app, "inspect"),
    ]


class SidePanel:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.stack = desk, Stack()
        self._blocks: list[Block] = []
        self._shows: object = None

    def update(self, lot: int, width: int, *, live: bool) -> None:
        """Most frames only move the pointer, so the words are kept until what they tell of changes."""
        desk, selection, weighing = self.desk, self.desk.selection, self.desk.weighing
        hand = (
            selection.lot,
            selection.cursor,
            set(selection.picked),
            weighing,
            weighing and weighing.command,
        )
        shows = (desk.play.words, desk.play.app.keymap, lot, width, live, hand)
        if shows != self._shows:
            self._shows, self._blocks = shows, _blocks(desk, lot, width, live=live)

    def draw(self, canvas: Canvas) -> None:
        self.stack.draw(canvas, self._blocks)


def _blocks(desk: Desk, lot: int, width: int, *, live: bool) -> list[Block]:
    """While something else has the player's attention, there are no orders to give."""
    play, selection = desk.play, desk.selection
    blocks = [lot_block(play, lot, width, rank=3 if desk.weighing else 1)]
    if selection.lot is not None:
        blocks.append(squad_block(selection, width, rank=2, numbered=not desk.weighing))
    if live:
        blocks.append(order_block(desk, width))
    if live and (found := alerts(play)):
        lines = [styled(alert_line(alert), click=partial(desk.attend, alert)) for alert in found]
        note = button(play.app, "city.attention", str(len(found)))
        blocks.append(Block("attention", play.app.tr("Attention"), lines, note, least=2, rank=4))
    return blocks
