"""This block shows the open order: its choices, and then a preview of the one that is chosen."""

from collections.abc import Iterator

from game.city.clock import Phase
from game.engine.commands import Command
from game.sunset.actions.answer import Answer
from game.sunset.actions.fight import Fight
from game.sunset.actions.scout import Scout
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.calls import call_stakes
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import FightDraft, LureDraft, OrderDraft, TakeDraft, UseItemDraft
from game.ui.screens.sunset.city.orders import KINDS, first_variant
from game.ui.screens.sunset.city.panels.facts import Fact, fact_lines, folded
from game.ui.screens.sunset.city.panels.fight import fight_rows
from game.ui.screens.sunset.city.panels.items import item_rows
from game.ui.screens.sunset.city.panels.lure import lure_rows
from game.ui.screens.sunset.city.panels.preview import ap_cost, preview_facts
from game.ui.screens.sunset.city.panels.rows import variant_label, variant_page
from game.ui.screens.sunset.city.panels.shore_up import errand_facts
from game.ui.screens.sunset.city.panels.take import refused_take_facts, take_facts, take_rows
from game.ui.screens.sunset.city.turn_end import last_stop, sleeping_outside, spends_last_ap
from game.ui.spans import Line, Span, Words, styled
from game.ui.widgets.buttons import button, button_rows
from game.ui.widgets.stack import Block

DRAFT_ROWS = 15


def order_block(controller: OrderController, draft: OrderDraft, width: int) -> Block:
    session, tr, plan = controller.session, controller.session.app.tr, draft.plan
    whole = order_facts(controller, draft)
    short = folded(session, whole, width)
    facts = whole if controller.shows_sums else short
    parts: list[list[Words]] = [
        _choices(controller, draft, width),
        list(fact_lines(facts, with_sums=controller.shows_sums)),
        list(button_rows(_buttons(controller, draft, has_sums=any(it.sums for it in short)), width)),
    ]
    if controller.shows_sums:  # The sums may scroll, and the buttons must stay in view.
        parts[1:] = parts[:0:-1]
    lines = [line for part in parts if part for line in (" ", *part)][1:]
    note = styled(ap_cost(session, plan), "text") if isinstance(plan, Preview) and not plan.take else ""
    return Block(draft.kind, tr(KINDS[draft.kind].title), lines, note, DRAFT_ROWS)


def order_facts(controller: OrderController, draft: OrderDraft) -> list[Fact]:
    """Returns the preview of the chosen variant, or why it cannot be given."""
    session, plan = controller.session, draft.plan
    if not isinstance(plan, Preview):
        refusal = Fact(styled(session.words.refusal(plan), "warn"))
        return [refusal, *refused_take_facts(session, draft)] if isinstance(draft, TakeDraft) else [refusal]
    if draft.has_next_step:
        return []
    if plan.take:
        return list(take_facts(controller, plan, plan.take))
    if plan.errands:
        return list(errand_facts(session, plan))
    facts = preview_facts(session, draft.command, plan)
    if isinstance(draft.command, Answer) and (call := session.view.call_at(plan.lot)):
        facts[:0] = map(Fact, call_stakes(session, call))
    facts += _out_of_the_fight(controller, draft.command, plan)
    if plan.stops:
        facts += _journey(controller, plan)
    if spends_last_ap(session.view, plan):
        facts.append(Fact(Span(session.app.tr("The last AP: this ends the turn."), "accent")))
    return facts


def _choices(controller: OrderController, draft: OrderDraft, width: int) -> list[Words]:
    match draft:
        case FightDraft():
            return fight_rows(controller, draft, width)
        case LureDraft():
            return lure_rows(controller, draft, width)
        case TakeDraft():
            return take_rows(controller.session, draft, width)
        case UseItemDraft():
            return item_rows(controller, draft, width)
        case OrderDraft(kind="shore"):
            return []
        case OrderDraft(kind="walk" | "drive"):
            return [variant_label(controller, draft.command)]
    return list(
        variant_page(controller, draft, width, lambda at: variant_label(controller, draft.commands[at]))
    )


def _out_of_the_fight(controller: OrderController, command: Command, plan: Preview) -> Iterator[Fact]:
    """Names those who have no AP for a fight, or would have none after counting the dead around them."""
    session, able = controller.session, [each for each in controller.selection.members if each.able]
    say, people = session.app.say, session.words.people
    if isinstance(command, Fight) and (spent := [each.id for each in able if not each.ap]):
        yield Fact(styled(say("No AP to fight: {names}", names=people(spent)), "warn"))
    if isinstance(command, Scout) and controller.selection.squad.here.enemies is None:
        ready = [each.id for each in able if each.ap > plan.ap * (each.id == command.who)]
        if ready and command.who not in ready:
            yield Fact(styled(say("Then no AP to fight: {names}", names=people([command.who])), "warn"))


def _journey(controller: OrderController, plan: Preview) -> Iterator[Fact]:
    session, view, say = controller.session, controller.session.view, controller.session.app.say
    stop = last_stop(view, plan)
    if stop != plan.stops[-1]:
        yield Fact(styled(say("Too far for this turn: it goes on by itself."), "dim"))
    if left := [each.id for each in controller.selection.members if each.id not in plan.who]:
        line = say("Left behind: {names}", names=session.words.people(left))
        yield Fact(styled(line, "dim" if controller.selection.picked else "warn"))
    if view.phase is Phase.EVENING and view.held and sleeping_outside(view, dict.fromkeys(plan.who, stop)):
        yield Fact(styled(say("Too far out to get in for the night."), "bad"))


def _buttons(controller: OrderController, draft: OrderDraft, *, has_sums: bool) -> list[Line]:
    session, app, selection = controller.session, controller.session.app, controller.selection
    verb = app.tr("choose who") if draft.has_next_step else app.tr("do it")
    if draft.kind in ("walk", "drive"):
        verb = app.tr(app.keymap.labels[f"city.{draft.kind}"])
    obstacle = controller.obstacle(draft)
    if isinstance(draft, TakeDraft) and draft.has_next_step:
        verb, obstacle = app.tr("add everyone free"), None
    buttons = [button(app, "confirm", verb, obstacle)]
    if draft.kind == "walk":
        for kind in ("answer", "take", "drive", "scout", "lure", "use"):
            other = first_variant(selection, kind)
            if other and isinstance(plan := session.plan(other), Preview) and plan.lot == selection.cursor:
                buttons.append(button(app, f"city.{kind}"))
        if selection.cursor in session.view.squads():
            buttons.append(button(app, "next", app.tr("select them")))
        buttons.append(button(app, "city.next_place"))
    if draft.kind in ("fight", "take", "answer") and len(selection.members) > 1:
        buttons.append(button(app, "city.pick", app.tr("who takes part")))
    if has_sums:
        buttons.append(button(app, "city.sums", app.tr("hide the sums") if controller.shows_sums else None))
    return [*buttons, button(app, "back")]
