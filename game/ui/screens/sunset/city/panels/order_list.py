"""While no order is open, these blocks show the advice, and the few orders that matter on the squad's lot."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.engine.commands import Command
from game.sunset.actions.walk import Walk
from game.sunset.ai.planner.strategy import Why
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.components import FULL
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.advice import reason_for
from game.ui.screens.sunset.city.announcement import goal_reached, goal_status
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import draft_order
from game.ui.screens.sunset.city.orders import KINDS, first_variant
from game.ui.screens.sunset.city.panels.facts import fact_lines
from game.ui.screens.sunset.city.panels.order import order_facts
from game.ui.screens.sunset.city.panels.preview import ap_cost, brief_preview
from game.ui.screens.sunset.city.panels.rows import variant_label
from game.ui.screens.sunset.city.selection import Selection, idle
from game.ui.screens.sunset.city.top_warning import top_warning
from game.ui.screens.sunset.goals import about_goal
from game.ui.spans import Line, Span, Words, clickable, length, plain, recoloured, shortened, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.stack import Block
from game.ui.widgets.table import spread

MOST_ORDERS = 6
_ADVICE_ROWS = 3
_NAMED_BY_VARIANT = ("fortify", "heal", "open", "machines", "act")
"""The title of these kinds would not say what is done, so they are listed by their first variant."""


def advice_block(controller: OrderController) -> Block:
    session, app, move = controller.session, controller.session.app, controller.session.advised
    key = "city.end_turn" if isinstance(move.command, EndTurn) else "confirm"
    label = session.words.action_label(move.command)
    if isinstance(move.command, Walk) and move.lot not in (None, move.command.to):
        label = app.say("Set off by way of {place}", place=session.words.place(move.command.to))
    deed = button(app, key, Span(plain(label), "bright"))
    reason = reason_for(session, move)
    lines: list[Words] = [styled(reason, "info", click=deed[0].click), styled(deed, tip=lambda: [reason])]
    if trouble := top_warning(session, move.who if move.why is Why.BRING_MEDIC else None):
        show = None if trouble.lot is None else partial(controller.aim, trouble.lot)
        lines.insert(0, styled(["! ", trouble.line], "warn", click=show))
    if session.view.roused or goal_reached(session, session.view):
        lines.insert(0, styled(goal_status(session), "accent", tip=lambda: about_goal(session)))
    learning = key == "confirm" and session.ever_held < session.tuning.advises.practised
    note = Span(app.tr("shown before it is done"), "dim") if learning else ""
    return Block("advice", app.tr("Next"), lines, note, least=2 * _ADVICE_ROWS, usual=_ADVICE_ROWS)


def order_list(controller: OrderController, width: int) -> Block:
    app, lines = controller.session.app, list(islice(_order_rows(controller, width), MOST_ORDERS))
    if not idle(controller.selection.members) and idle(controller.session.view.survivors.values()):
        lines = [button(app, "next", app.tr("next squad")), *lines[: MOST_ORDERS - 1]]
    note = button(app, "city.orders", app.tr("all"))
    return Block("orders", app.tr("Orders"), lines, note, least=MOST_ORDERS // 2, rank=2)


def _kinds_that_matter(selection: Selection) -> list[str]:
    """Returns the kinds of order worth a row here, the likeliest first. Every other still has its key."""
    view, here, people = selection.session.view, selection.squad.here, selection.members
    settled = selection.session.ever_held > 1
    attacked = bool(view.attacks)
    matters = {
        "act": True,
        "answer": bool(view.calls),
        "fight": not here.held,
        "lure": bool(here.packs) or attacked,
        "open": bool(here.locked),
        "capture": not here.held,
        "search": True,
        "take": True,
        "shore": attacked,
        "fortify": attacked,
        "barricade": settled or attacked,
        "scout": True,
        "heal": any(each.health < FULL or each.infection or each.mood != "steady" for each in people),
        "halt": True,
        "drive": True,
        "machines": settled,
        "repair": settled,
        "use": settled,
    }
    return [kind for kind, holds in matters.items() if holds]


def _order_rows(controller: OrderController, width: int) -> Iterator[Words]:
    session, app = controller.session, controller.session.app
    here = controller.selection.squad.lot
    for kind in _kinds_that_matter(controller.selection):
        if not (command := controller.advised(kind) or first_variant(controller.selection, kind)):
            continue
        if isinstance(plan := session.plan(command), Preview):
            yield _order_row(controller, kind, command, plan, width)
        elif kind in ("capture", "act") or (kind == "answer" and session.view.call_at(here)):
            # What these still lack is worth knowing.
            obstacle = session.words.refusal(plan)
            dimmed = button(app, f"city.{kind}", app.tr(KINDS[kind].title), obstacle)
            yield styled([dimmed, "  ", recoloured(obstacle, "disabled")], tip=dimmed[0].tip)


def _order_row(controller: OrderController, kind: str, command: Command, plan: Preview, width: int) -> Line:
    session = controller.session
    named = kind in _NAMED_BY_VARIANT
    title = plain(session.words.action_label(command)) if named else session.app.tr(KINDS[kind].title)
    shown = [Span(span.text, span.tone or "dim") for span in brief_preview(session, command, plan)]
    label = button(session.app, f"city.{kind}", shortened(title, max(width // 2, width - length(shown) - 4)))

    def tip() -> list[Words]:
        facts = order_facts(controller, draft_order(controller.selection, kind, command))
        return [[variant_label(controller, command), " · ", ap_cost(session, plan)], *fact_lines(facts)]

    return clickable(spread(label, shown, width), label[0].click, tip)
