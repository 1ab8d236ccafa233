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


def advised_action(session: FrostSession, cursor: int) -> str:
    """Returns the action of the key to press next."""
    if (step := advised_step(session)) is not None:
        return "confirm" if step == cursor else "frost.show_way"
    command = session.advice.command
    return "frost." + next(
        (name for name, it in KINDS.items() if command in it.variants(session)), "end_turn"
    )


def advice_block(session: FrostSession, cursor: int) -> Block:
    app, best, action = session.app, session.advice, advised_action(session, cursor)
    kind, goal = action.removeprefix("frost."), best.goal
    label = app.tr("take a step") if action == "confirm" else app.tr(app.keymap.labels[action])
    if kind in KINDS and not is_one_press(session, kind):
        label = plain(session.words.action_label(best.command))
    tip = None if goal is None else lambda: [session.words.place(goal)]
    lines: list[Words] = [
        Span(app.tr(REASONS[best.why]), "warn" if best.why in _URGENT else "text", tip=tip),
        button(app, action, Span(label, "bright", bold=True)),
    ]
    return Block("advice", app.tr("Advice"), lines, least=_ROWS, usual=_ROWS)
