"""Says where to go next, and how far each story has got."""

from collections.abc import Callable
from functools import partial

from game.ui.screens.frost.city.journeys import next_stop, pace_line
from game.ui.screens.frost.city.places import ENDING_TONES
from game.ui.screens.frost.city.routes import steps_away
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, clickable, length, shortened
from game.ui.widgets.buttons import button
from game.ui.widgets.meter import pips
from game.ui.widgets.stack import Block
from game.ui.widgets.table import spread

SetCursor = Callable[[int], object]


def goals_block(session: FrostSession, width: int, set_cursor: SetCursor, *, live: bool) -> Block:
    """Gives the pace, and the next stop on the way to the ending that is pursued."""
    lot = next_stop(session)
    away = steps_away(session, lot)
    stop = spread(shortened(session.words.place(lot), width - length(away) - 2), away, width)
    note = button(session.app, "frost.goals", session.app.tr("more")) if live else ""
    lines = [pace_line(session), clickable(stop, partial(set_cursor, lot))]
    return Block("goals", session.app.tr("Goals"), lines, note, least=1, rank=3)


def next_lot(session: FrostSession, story: str) -> int | None:
    lot, leaving = session.view.stories[story].lot, session.rules.leaving
    return session.view.sites[leaving.site] if lot is None and story == leaving.story else lot


def story_progress(session: FrostSession, story: str) -> Line:
    definition = session.content.stories[story]
    return pips(
        session.view.stories[story].chapter, len(definition.chapters), ENDING_TONES[definition.ending]
    )


def story_lines(session: FrostSession, story: str) -> list[Words]:
    tr, definition, state, leaving = (
        session.app.tr,
        session.content.stories[story],
        session.view.stories[story],
        session.rules.leaving,
    )
    lines: list[Words] = [Span(tr(definition.about), "dim")]
    if state.lot is not None:
        lines.append(["► ", tr(definition.chapters[state.chapter].hint)])
    if story == leaving.story:
        load, each = session.words.goods(leaving.load), session.words.goods(leaving.each_ally)
        lines.append(
            session.app.say("To leave takes {load}; and for each ally, {each}.", load=load, each=each)
        )
    if fuel := _fuel_to_light(session, story):
        lines.append(session.app.say("Bring at least {count} Fuel for each try at lighting it.", count=fuel))
    return lines


def _fuel_to_light(session: FrostSession, story: str) -> int:
    """Returns the least Fuel that any way of relighting with it takes, or 0 if there is no such way."""
    choices = session.content.scenes[session.content.stories[story].chapters[-1].scene].choices.values()
    lighting = [it for it in choices if any(effect.do == "relight" for effect in it.outcome(True).effects)]
    return min((it.cost["fuel"] for it in lighting if "fuel" in it.cost), default=0)
