"""This block shows the open order: its variants, and all that it would do."""

from collections.abc import Iterator

from game.city.clock import Phase
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import (
    OrderDraft,
    TakeDraft,
    UseItemDraft,
    draft_order,
)
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.panels.items import item_rows
from game.ui.screens.sunset.city.panels.preview import ap_cost, full_preview
from game.ui.screens.sunset.city.panels.risks import risks
from game.ui.screens.sunset.city.panels.rows import variant_label, variant_page
from game.ui.screens.sunset.city.panels.shore_up import errand_rows
from game.ui.screens.sunset.city.panels.take import take_rows
from game.ui.screens.sunset.city.turn_end import last_stop, sleeping_outside, spends_last_ap
from game.ui.spans import Line, Span, Words, styled
from game.ui.widgets.buttons import button, button_rows
from game.ui.widgets.stack import Block

DRAFT_ROWS = 15


def order_block(controller: OrderController, draft: OrderDraft, width: int) -> Block:
    session, tr, plan = controller.session, controller.session.app.tr, draft.plan
    if isinstance(draft, TakeDraft):
        lines = take_rows(controller, draft, width)
    elif isinstance(draft, UseItemDraft):
        lines = item_rows(controller, draft, width)
    elif isinstance(plan, Preview) and plan.errands:
        lines = list(errand_rows(session, plan))
    elif draft.kind in ("walk", "drive"):
        lines = list(_route_lines(controller, draft))
    else:
        lines = list(
            variant_page(
                controller, draft, width, lambda index: variant_label(controller, draft.commands[index])
            )
        )
        lines += full_preview(session, draft.command, plan) if isinstance(plan, Preview) else []
    if obstacle := controller.obstacle(draft):
        lines.append(styled(obstacle, "warn"))
    if isinstance(plan, Preview) and spends_last_ap(session.view, plan):
        lines.append(Span(tr("The last AP: this ends the turn."), "accent"))
    lines += button_rows(_buttons(controller, draft), width)
    note = styled(ap_cost(session, plan), "text") if isinstance(plan, Preview) and not plan.take else ""
    return Block(draft.kind, tr(KINDS[draft.kind].title), lines, note, DRAFT_ROWS)


def _route_lines(controller: OrderController, draft: OrderDraft) -> Iterator[Words]:
    session, view, plan = controller.session, controller.session.view, draft.plan
    say = session.app.say
    if not isinstance(plan, Preview):
        return
    yield say("To {place}", place=session.words.place(plan.stops[-1]))
    stop = last_stop(view, plan)
    if stop != plan.stops[-1]:
        yield styled(say("Too far for this turn: it goes on by itself."), "dim")
    if plan.cost:
        yield say("Costs {cost}", cost=session.words.resources(plan.cost))
    yield from risks(session, plan)
    if left := [each.id for each in controller.selection.members if each.id not in plan.who]:
        yield styled(
            say("Left behind: {names}", names=session.words.names(left)),
            "dim" if controller.selection.picked else "warn",
        )
    if view.phase is Phase.EVENING and sleeping_outside(view, dict.fromkeys(plan.who, stop)):
        yield styled(say("Too far out to get in for the night."), "bad")


def _buttons(controller: OrderController, draft: OrderDraft) -> list[Line]:
    app, selection = controller.session.app, controller.selection
    verb = app.tr("choose who") if draft.has_next_step else app.tr("do it")
    if draft.kind in ("walk", "drive"):
        verb = app.tr(app.keymap.labels[f"city.{draft.kind}"])
    buttons = [button(app, "confirm", verb, controller.obstacle(draft))]
    if draft.kind == "walk":
        for kind in ("take", "drive", "scout", "use"):
            other = draft_order(selection, kind)
            if other.commands and isinstance(other.plan, Preview) and other.plan.lot == selection.cursor:
                buttons.append(button(app, f"city.{kind}"))
        if selection.cursor in controller.session.view.squads():
            buttons.append(button(app, "next", app.tr("select them")))
        buttons.append(button(app, "city.next_place"))
    return [*buttons, button(app, "back")]
