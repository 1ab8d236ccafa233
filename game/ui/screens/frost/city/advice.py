"""Picks the one most urgent piece of advice, with the key that follows it."""

from collections.abc import Iterator

from msgspec import Struct

from game.content.text import N_
from game.engine.memo import cached_per_state
from game.frost.actions.move import Move
from game.frost.preview import Preview
from game.ui.screens.frost.city.journeys import next_stop
from game.ui.screens.frost.city.orders import legal_variants
from game.ui.screens.frost.city.routes import route
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span, Words
from game.ui.widgets.buttons import button
from game.ui.widgets.stack import Block

_ROWS = 3


class Advice(Struct, frozen=True):
    why: str
    """This is in English."""
    order: str
    """This is an action of the `frost` keys."""
    lot: int | None = None
    """It advises a step towards this sector."""
    urgent: bool = False


@cached_per_state
def advice(session: FrostSession) -> Advice:
    """Returns the first piece that can be followed now."""
    for each in _by_urgency(session):
        if _can_step(session, each.lot) if each.lot is not None else legal_variants(session, each.order):
            return each
    if session.view.exposure.short:
        return Advice(N_("You may have to bear the cold."), "end_turn", urgent=True)
    return Advice(N_("Nothing more is pressing."), "end_turn")


def advised_action(session: FrostSession, cursor: int) -> str:
    best = advice(session)
    return "confirm" if best.lot == cursor else f"frost.{best.order}"


def advice_block(session: FrostSession, cursor: int) -> Block:
    app, best, action = session.app, advice(session), advised_action(session, cursor)
    label = app.tr("take a step") if action == "confirm" else app.tr(app.keymap.labels[action])
    lines: list[Words] = [
        Span(app.tr(best.why), "warn" if best.urgent else "text"),
        button(app, action, Span(label, "bright", bold=True)),
    ]
    return Block("advice", app.tr("Advice"), lines, least=_ROWS, usual=_ROWS)


def _by_urgency(session: FrostSession) -> Iterator[Advice]:
    view, you = session.view, session.view.you
    yield Advice(N_("The snowcat is ready."), "depart")
    if view.exposure.short:
        for lot in view.map.streets.neighbours[view.lot] if view.exposure.night else ():
            plan = session.plan(Move(lot))
            if view.free_moves and isinstance(plan, Preview) and plan.exposure and not plan.exposure.short:
                yield Advice(N_("It is too cold here, and warm enough next door."), "show_way", lot, True)
        if view.exposure.night or not view.free_moves:
            yield Advice(N_("It is too cold here."), "fire", urgent=True)
    if session.is_low(you, "health") or "sick" in view.statuses:
        yield Advice(N_("You need treatment."), "heal", urgent=True)
    if view.food_days <= session.tuning.advises.food_days:
        yield Advice(N_("The Food is running out."), "explore", urgent=True)
    yield Advice(N_("A story goes on here."), "investigate")
    yield Advice(N_("You are needed here."), "answer")
    if not view.exposure.short and (session.is_low(you, "energy") or session.is_low(you, "sanity")):
        yield Advice(N_("You are worn out."), "rest")
    yield Advice(N_("Someone here may come along."), "invite")
    yield Advice(N_("There are still things to find here."), "explore")
    if _is_time_to_walk(session):
        yield Advice(N_("Move on towards your goal."), "show_way", next_stop(session))
    yield Advice(N_("You have an action to spare."), "train")


def _is_time_to_walk(session: FrostSession) -> bool:
    """Returns whether a step is free or must be bought, and would not lead into a colder night."""
    view, way = session.view, route(session, next_stop(session))
    hurried = all(it.pace != "fits" for it in view.journeys.values()) and not session.is_low(
        view.you, "energy"
    )
    if not way or not (view.free_moves or hurried):
        return False
    plan = session.plan(Move(way[0]))
    there = plan.exposure if isinstance(plan, Preview) else None
    return there is not None and (there.short <= view.exposure.short or not there.night)


def _can_step(session: FrostSession, goal: int) -> bool:
    """Returns whether the first step can be taken, and meets no enemy."""
    plan = session.plan(Move(route(session, goal)[0]))
    return isinstance(plan, Preview) and not plan.foes
