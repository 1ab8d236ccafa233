"""While no order is open, this block shows the advice and the orders that make sense now."""

from functools import partial

from game.engine.commands import Command
from game.sunset.ai.take import Take
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.advice.base import Advice
from game.ui.screens.sunset.city.advice.top_warning import top_warning
from game.ui.screens.sunset.city.order_controller import ADVISED_FIRST, OrderController
from game.ui.screens.sunset.city.orders import KINDS, first_variant
from game.ui.screens.sunset.city.panels.preview import ap_cost, brief_preview, full_preview
from game.ui.screens.sunset.city.panels.rows import variant_label
from game.ui.screens.sunset.city.targets import best_odds
from game.ui.spans import (
    Line,
    Span,
    Words,
    clickable,
    length,
    plain,
    recoloured,
    shortened,
    styled,
    wrap,
)
from game.ui.widgets.buttons import button
from game.ui.widgets.stack import Block
from game.ui.widgets.table import spread

LEAST_ROWS = 7
_PLAIN = ("take", "shore", "scout", "fight", "barricade", "drive", "lure")
"""These are listed by their kind. The others are listed by their first variant."""
_ALWAYS_LISTED = {False: ("scout", "fight", "search", "capture"), True: ("scout", "barricade")}
"""These are listed even when refused. The key is whether the squad is in a held building."""


def order_list(controller: OrderController, width: int) -> Block:
    app, advice = controller.session.app, controller.suggested.advice
    lines: list[Words] = [
        styled(["► ", advice.line], "info", click=partial(controller.follow_advice, advice))
    ]
    if trouble := top_warning(controller.session):
        lines.insert(
            0, styled(["! ", trouble.line], "warn", click=partial(controller.follow_advice, trouble))
        )
    least = LEAST_ROWS + (len(wrap(lines[0], width)) if trouble else 0)
    listed = _ALWAYS_LISTED[bool(controller.selection.squad.here.held)]
    for kind in KINDS:
        command = _first_command(controller, kind, advice)
        if command and isinstance(plan := controller.session.plan(command), Preview):
            lines.append(_order_row(controller, kind, command, plan, width, advised=kind == advice.kind))
        elif isinstance(command, Take) and (odds := best_odds(controller.session, command)):
            bolder = Span(
                app.tr("only at {odds}%", odds=odds), "warn", tip=partial(_about_low_odds, controller)
            )
            lines.append(spread(button(app, "city.take", app.tr(KINDS[kind].title)), bolder, width))
        elif kind in listed or (kind == "act" and command):
            obstacle = controller.session.obstacle(command) if command else app.tr(KINDS[kind].none)
            assert obstacle
            dimmed = button(app, f"city.{kind}", app.tr(KINDS[kind].title), obstacle)
            reason = recoloured(obstacle, "disabled")
            whole: Words = [dimmed, "  ", reason]
            line = whole if length(whole) > width else spread(dimmed, reason, width)
            lines.append(styled(line, tip=dimmed[0].tip))
    note = button(app, "confirm", app.tr("as advised")) if advice.kind or advice.command else ""
    return Block("orders", app.tr("Orders"), lines, note, least)


def _first_command(controller: OrderController, kind: str, advice: Advice) -> Command | None:
    advised = kind in ADVISED_FIRST and kind == advice.kind
    return first_variant(controller.selection, kind, advice.command if advised else None)


def _about_low_odds(controller: OrderController) -> list[Words]:
    line = controller.session.app.tr(
        "They cannot begin at the least odds that you last chose, {odds}%.",
        odds=controller.session.least_odds,
    )
    return [line]


def _order_row(
    controller: OrderController, kind: str, command: Command, plan: Preview, width: int, *, advised: bool
) -> Line:
    session = controller.session
    several = kind == "use" and len(controller.selection.squad.usable()) > 1
    general = kind in _PLAIN or (several and not advised)
    title = session.app.tr(KINDS[kind].title) if general else plain(session.words.action_label(command))
    shown = [Span(span.text, span.tone or "dim") for span in brief_preview(session, command, plan)]
    room = max(width // 2, width - length(shown) - 4)
    name = shortened(Span(title, "bright" if advised else None, advised), room)
    label = button(session.app, f"city.{kind}", name)
    return clickable(spread(label, shown, width), label[0].click, partial(_tip, controller, kind))


def _tip(controller: OrderController, kind: str) -> list[Words]:
    session, command = controller.session, _first_command(controller, kind, controller.suggested.advice)
    if not command or not isinstance(plan := session.plan(command), Preview):
        return []
    return [
        [variant_label(controller, command), " · ", ap_cost(session, plan)],
        *full_preview(session, command, plan),
    ]
