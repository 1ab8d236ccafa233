"""Lists every order in the side panel, with its cost and its odds."""

from functools import partial

from game.content.text import N_
from game.engine.commands import Command, Refusal
from game.frost.actions.end_turn import EndTurn
from game.frost.content.stats import RESERVES
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.ui.narration.number_format import risk
from game.ui.screens.frost.city.cold_panel import cold_risk, exposure_lines
from game.ui.screens.frost.city.orders import KINDS, is_one_press, legal_variants, variants
from game.ui.screens.frost.explained_numbers import pass_chance, preview_lines, sign
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import (
    Line,
    Span,
    Tip,
    Words,
    clickable,
    joined,
    length,
    plain,
    recoloured,
    shortened,
    styled,
)
from game.ui.widgets.buttons import button
from game.ui.widgets.meter import pips
from game.ui.widgets.stack import Block
from game.ui.widgets.table import spread

_LEAST_ROWS = 6
_MOST_LISTED = 9
_BRIEF_REFUSALS: dict[str, str] = {
    RefusalReason.LACKS: N_("needs parts"),
    RefusalReason.SEARCHED_OUT: N_("nothing is left"),
    RefusalReason.RESTED: N_("not tired"),
    RefusalReason.UNHURT: N_("not hurt"),
    RefusalReason.HUNGRY: N_("no Food"),
    RefusalReason.ALREADY_LIT: N_("it is lit"),
    RefusalReason.NEEDS_FIRE: N_("needs a fire"),
    RefusalReason.TOO_COLD: N_("too cold"),
    RefusalReason.ALREADY_TRAINED: N_("trained already"),
    RefusalReason.NO_CHANCE: N_("too few dice"),
    RefusalReason.UNMET: N_("not yet"),
    RefusalReason.DONE_TODAY: N_("once a day"),
    RefusalReason.DONE_THIS_TURN: N_("once a turn"),
    RefusalReason.NEEDS_WHOLE_TURN: N_("needs a whole turn"),
}


def order_block(session: FrostSession, width: int, *, beginner: bool) -> Block:
    """Lists the orders. A beginner is shown only those that can be given."""
    listed = legal_variants if beginner else variants
    lines = [_row(session, kind, width) for kind in KINDS if listed(session, kind)]
    rows = [*lines, _end_turn_row(session, width), *_carried(session)]
    return Block("orders", _budget_line(session), rows, least=_LEAST_ROWS)


def _carried(session: FrostSession) -> list[Words]:
    """Names the load and the chosen hands, since both change the orders' figures."""
    words, say, load, lines = session.words, session.app.say, session.view.load, list[Words]()
    if load:
        lines.append(styled(say("Hauling: {item}", item=words.item(load)), "info"))
    if session.hands is not None:
        held = joined(", ", [words.item(each) for each in session.hands]) or say("bare hands")
        lines.append(styled(say("In hand: {items}", items=held), "accent"))
    return lines


def _budget_line(session: FrostSession) -> Words:
    say, view, turn = session.app.say, session.view, session.rules.turn
    actions = say("Actions {pips}", pips=pips(view.actions, max(view.actions, turn.actions), "bright"))
    moves = say("Move {pips}", pips=pips(view.free_moves, max(view.free_moves, turn.free_moves), "bright"))
    rule = say(
        "Left in this turn: actions {actions}, free moves {moves}. Each further step costs {energy} Energy.",
        actions=view.actions,
        moves=view.free_moves,
        energy=view.move_energy,
    )
    return styled([actions, "  ", moves], tip=lambda: [rule])


def _row(session: FrostSession, kind: str, width: int) -> Line:
    app, commands, title = session.app, legal_variants(session, kind), session.app.tr(KINDS[kind].title)
    if not commands:
        return _dimmed_row(session, kind, width)
    plan = session.preview(commands[0])
    if KINDS[kind].lists:
        note: Words = Span(app.tr("{count} {count:choice|choices}", count=len(commands)), "dim")
    else:
        note = _brief(session, plan)
    if kind == "load" and is_one_press(session, kind):
        title = plain(session.words.action_label(commands[0]))
    special = Span(title, "bright", bold=True) if kind in ("investigate", "answer", "depart") else title
    key = button(app, f"frost.{kind}", shortened(special, max(width // 2, width - length(note) - 4)))
    return _clickable_row(spread(key, note, width), key, partial(_tip, session, kind, plan))


def _dimmed_row(session: FrostSession, kind: str, width: int) -> Line:
    refusal, title = _commonest_refusal(session, variants(session, kind)), session.app.tr(KINDS[kind].title)
    key = button(session.app, f"frost.{kind}", shortened(title, width - 6), session.words.refusal(refusal))
    note = brief_refusal(session, kind, refusal)
    if length(key) + length(note) + 2 > width:
        short = session.app.tr("not now")
        note = short if length(key) + len(short) + 2 <= width else ""
    line = spread(key, recoloured(note, "disabled"), width)
    return _clickable_row(line, key, key[0].tip)


def _clickable_row(row: Line, key: Line, tip: Tip | None) -> Line:
    """Makes the whole row answer the mouse as its key does."""
    return clickable(row, key[0].click, tip)


def _commonest_refusal(session: FrostSession, commands: list[Command]) -> Refusal:
    """Returns what stops most of the commands, rather than what happens to stop the first."""
    refusals = [plan for plan in map(session.plan, commands) if isinstance(plan, Refusal)]
    reasons = [refusal.reason for refusal in refusals]
    return max(refusals, key=lambda refusal: reasons.count(refusal.reason))


def brief_refusal(session: FrostSession, kind: str, refusal: Refusal) -> Words:
    """Words a refusal in few words, since the tooltip has them all."""
    if not session.view.actions:
        return ""
    if refusal.reason == RefusalReason.LACKS and kind != "craft":
        lacking = {str(refusal.facts["good"]): int(refusal.facts["need"])}
        return session.app.say("needs {goods}", goods=session.words.goods(lacking))
    brief = _BRIEF_REFUSALS.get(refusal.reason)
    return session.app.tr(brief) if brief else session.words.refusal(refusal)


def _brief(session: FrostSession, plan: Preview) -> Line:
    say = session.app.say
    parts: list[Words] = [styled(session.words.goods(plan.cost), "dim")] if plan.cost else []
    if plan.finds:
        parts.append(styled(say("{count} {count:find|finds}", count=plan.finds), "dim"))
    parts += [[Span(f"+{n}", "good"), sign(session, it)] for it in RESERVES if (n := plan.gain.get(it))]
    if _has_own_test(plan):
        parts.append(pass_chance(session, plan))
    if plan.exposure and plan.exposure.short:
        parts.append(cold_risk(session, plan.exposure))
    return joined(" ", parts)


def _has_own_test(plan: Preview) -> bool:
    return plan.test is not None and plan.test.purpose != "cold"


def _tip(session: FrostSession, kind: str, plan: Preview) -> list[Words]:
    commands = legal_variants(session, kind)
    if KINDS[kind].lists:
        return [session.words.action_label(command) for command in commands[:_MOST_LISTED]]
    cold = exposure_lines(session, plan.exposure) if plan.exposure else []
    if cold and _has_own_test(plan):
        cold = ["", Span(session.app.tr("If you pass:"), "dim"), *cold]
    return [styled(session.words.action_label(commands[0]), "accent"), *preview_lines(session, plan), *cold]


def _end_turn_row(session: FrostSession, width: int) -> Line:
    app, command = session.app, session.with_chosen_hands(EndTurn())
    plan, done = session.preview(command), not session.view.actions
    assert plan.exposure
    note: list[Words] = [cold_risk(session, plan.exposure)]
    if plan.death:
        note = [styled(app.say("death {risk}", risk=risk(plan.death)), "bad")]
    elif plan.madness:
        note = [styled(app.say("madness {risk}", risk=risk(plan.madness)), "bad")]
    elif plan.hungry:
        note.insert(0, Span(app.tr("no Food"), "bad"))
    key = button(
        app,
        "frost.end_turn",
        Span(plain(session.words.action_label(command)), "bright" if done else None, done),
    )
    return _clickable_row(
        spread(key, joined(" ", note), width), key, partial(exposure_lines, session, plan.exposure)
    )
