"""Shows the planner's advice, with the key that follows it."""

from game.frost.actions.move import Move
from game.frost.ai.strategy import Why
from game.ui.narration.frost.reasons import REASONS
from game.ui.screens.frost.city.orders import KINDS, is_one_press
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span, Words, plain
from game.ui.widgets.buttons import button
from game.ui.widgets.stack import Block

_ROWS = 3
_URGENT = (Why.FOOD, Why.FIRE, Why.TO_SHELTER, Why.AWAY, Why.BEAR_COLD)


def advised_step(session: FrostSession) -> int | None:
    """Returns the neighbouring sector to step to, if a step is advised."""
    command = session.advice.command
    return command.to if isinstance(command, Move) else None


def advised_order(session: FrostSession) -> str | None:
    """Returns the kind of order that is advised, unless the advice is a step or the turn's end."""
    command = session.advice.command
    return next((name for name, it in KINDS.items() if command in it.variants(session)), None)


def advised_action(session: FrostSession, cursor: int) -> str:
    """Returns the action of the key to press next. With the cursor elsewhere, the confirm key would walk."""
    at_rest = cursor == session.view.lot
    if (step := advised_step(session)) is not None:
        return "confirm" if at_rest or step == cursor else "frost.show_way"
    if kind := advised_order(session):
        return "confirm" if at_rest else f"frost.{kind}"
    return "frost.end_turn"


def _label(session: FrostSession, cursor: int) -> str:
    app, step, kind = session.app, advised_step(session), advised_order(session)
    if step == cursor:
        return app.tr("take a step")
    if kind and not is_one_press(session, kind):
        return plain(session.words.action_label(session.advice.command))
    name = kind or ("end_turn" if step is None else "show_way")
    return app.tr(app.keymap.labels[f"frost.{name}"])


def advice_block(session: FrostSession, cursor: int) -> Block:
    app, best, action = session.app, session.advice, advised_action(session, cursor)
    goal, label = best.goal, _label(session, cursor)
    tip = None if goal is None else lambda: [session.words.place(goal)]
    lines: list[Words] = [
        Span(app.tr(REASONS[best.why]), "warn" if best.why in _URGENT else "text", tip=tip),
        button(app, action, Span(label, "bright", bold=True)),
    ]
    return Block("advice", app.tr("Advice"), lines, least=_ROWS, usual=_ROWS)
