"""Lists every order in the side panel, with its cost and its odds."""

from functools import partial

from game.content.text import N_
from game.engine.commands import Command, Refusal
from game.frost.actions.end_turn import EndTurn
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.ui.narration.number_format import risk
from game.ui.screens.frost.city.cold_panel import cold_risk, exposure_lines
from game.ui.screens.frost.city.orders import KINDS, is_one_press, legal_variants, variants
from game.ui.screens.frost.explained_numbers import RESERVE_ICONS, pass_chance, preview_lines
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
    RefusalReason.DISTRUSTED: N_("not trusted"),
    RefusalReason.TOO_HARD: N_("too hard"),
    RefusalReason.NO_CHANCE: N_("too few dice"),
    RefusalReason.UNMET: N_("not yet"),
    RefusalReason.DONE_TODAY: N_("once a day"),
    RefusalReason.DONE_THIS_TURN: N_("once a turn"),
    RefusalReason.NEEDS_WHOLE_TURN: N_("needs a whole turn"),
}


def order_block(play: FrostSession, width: int) -> Block:
    lines = [_row(play, kind, width) for kind in KINDS if variants(play, kind)]
    return Block("orders", _budget_line(play), [*lines, _end_turn_row(play, width)], least=_LEAST_ROWS)


def _budget_line(play: FrostSession) -> Words:
    say, view, turn = play.app.say, play.view, play.rules.turn
    actions = say("Actions {pips}", pips=pips(view.actions, max(view.actions, turn.actions), "bright"))
    moves = say("Move {pips}", pips=pips(view.free_moves, max(view.free_moves, turn.free_moves), "bright"))
    rule = say(
        "Left in this turn: actions {actions}, free moves {moves}. Each further step costs {energy} Energy.",
        actions=view.actions,
        moves=view.free_moves,
        energy=view.move_energy,
    )
    return styled([actions, "  ", moves], tip=lambda: [rule])


def _row(play: FrostSession, kind: str, width: int) -> Line:
    app, commands, title = play.app, legal_variants(play, kind), play.app.tr(KINDS[kind].title)
    if not commands:
        return _dimmed_row(play, kind, width)
    plan = play.preview(commands[0])
    if KINDS[kind].lists:
        note: Words = Span(app.tr("{count} {count:choice|choices}", count=len(commands)), "dim")
    else:
        note = _brief(play, plan)
    if kind == "load" and is_one_press(play, kind):
        title = plain(play.words.action_label(commands[0]))
    special = Span(title, "bright", bold=True) if kind in ("investigate", "depart") else title
    key = button(app, f"frost.{kind}", shortened(special, max(width // 2, width - length(note) - 4)))
    return _clickable_row(spread(key, note, width), key, partial(_tip, play, kind, plan))


def _dimmed_row(play: FrostSession, kind: str, width: int) -> Line:
    refusal, title = _commonest_refusal(play, variants(play, kind)), play.app.tr(KINDS[kind].title)
    key = button(play.app, f"frost.{kind}", shortened(title, width - 6), play.words.refusal(refusal))
    line = spread(key, recoloured(_brief_refusal(play, kind, refusal), "disabled"), width)
    return _clickable_row(line, key, key[0].tip)


def _clickable_row(row: Line, key: Line, tip: Tip | None) -> Line:
    """Makes the whole row answer the mouse as its key does."""
    return clickable(row, key[0].click, tip)


def _commonest_refusal(play: FrostSession, commands: list[Command]) -> Refusal:
    """Returns what stops most of the commands, rather than what happens to stop the first."""
    refusals = [plan for plan in map(play.plan, commands) if isinstance(plan, Refusal)]
    reasons = [refusal.reason for refusal in refusals]
    return max(refusals, key=lambda refusal: reasons.count(refusal.reason))


def _brief_refusal(play: FrostSession, kind: str, refusal: Refusal) -> Words:
    """Words a refusal in few words, since the tooltip has them all."""
    if not play.view.actions:
        return ""
    if refusal.reason == RefusalReason.LACKS and kind != "craft":
        lacking = {str(refusal.facts["good"]): int(refusal.facts["need"])}
        return play.app.say("needs {goods}", goods=play.words.goods(lacking))
    brief = _BRIEF_REFUSALS.get(refusal.reason)
    return play.app.tr(brief) if brief else play.words.refusal(refusal)


def _brief(play: FrostSession, plan: Preview) -> Line:
    say = play.app.say
    parts: list[Words] = [styled(play.words.goods(plan.cost), "dim")] if plan.cost else []
    if plan.finds:
        parts.append(styled(say("{count} {count:find|finds}", count=plan.finds), "dim"))
    parts += [
        [Span(f"+{n}", "good"), Span(*RESERVE_ICONS[it])] for it in RESERVE_ICONS if (n := plan.gain.get(it))
    ]
    if _has_own_test(plan):
        parts.append(pass_chance(play, plan))
    if plan.exposure and plan.exposure.short:
        parts.append(cold_risk(play, plan.exposure))
    return joined(" ", parts)


def _has_own_test(plan: Preview) -> bool:
    return plan.test is not None and plan.test.purpose != "cold"


def _tip(play: FrostSession, kind: str, plan: Preview) -> list[Words]:
    commands = legal_variants(play, kind)
    if KINDS[kind].lists:
        return [play.words.action_label(command) for command in commands[:_MOST_LISTED]]
    cold = exposure_lines(play, plan.exposure) if plan.exposure else []
    if cold and _has_own_test(plan):
        cold = ["", Span(play.app.tr("If you pass:"), "dim"), *cold]
    return [styled(play.words.action_label(commands[0]), "accent"), *preview_lines(play, plan), *cold]


def _end_turn_row(play: FrostSession, width: int) -> Line:
    app, command = play.app, play.with_chosen_hands(EndTurn())
    plan, done = play.preview(command), not play.view.actions
    assert plan.exposure
    note: list[Words] = [cold_risk(play, plan.exposure)]
    if plan.death:
        note = [styled(app.say("death {risk}", risk=risk(plan.death)), "bad")]
    elif plan.madness:
        note = [styled(app.say("madness {risk}", risk=risk(plan.madness)), "bad")]
    elif plan.hungry:
        note.insert(0, Span(app.tr("no Food"), "bad"))
    key = button(
        app, "frost.end_turn", Span(plain(play.words.action_label(command)), "bright" if done else None, done)
    )
    return _clickable_row(
        spread(key, joined(" ", note), width), key, partial(exposure_lines, play, plan.exposure)
    )
