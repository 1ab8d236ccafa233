"""Says where to go next, and how far each story has got."""

from collections.abc import Callable
from functools import partial

from game.frost.content.story_slots import stand_in
from game.ui.screens.frost.city.journeys import next_stop, pace_line
from game.ui.screens.frost.city.places import ENDING_TONES
from game.ui.screens.frost.city.routes import steps_away
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, clickable, length, shortened, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.meter import pips
from game.ui.widgets.stack import Block
from game.ui.widgets.table import spread

SetCursor = Callable[[int], object]


def goals_block(session: FrostSession, width: int, set_cursor: SetCursor, *, live: bool) -> Block:
    """Gives the pace, the next stop on the way to the ending that is pursued, and the open stories."""
    lot = next_stop(session)
    away = steps_away(session, lot)
    stop = spread(shortened(session.words.place(lot), width - length(away) - 2), away, width)
    note = button(session.app, "frost.goals", session.app.tr("more")) if live else ""
    lines = [pace_line(session), clickable(stop, partial(set_cursor, lot))]
    for story in session.view.stories:
        if (site := next_lot(session, story)) is not None:
            lines.append(clickable(_story_row(session, story, width), partial(set_cursor, site)))
    return Block("goals", session.app.tr("Goals"), lines, note, least=1, rank=3)


def next_lot(session: FrostSession, story: str) -> int | None:
    view = session.view
    leaves = view.can_leave and _repairs_snowcat(session, story)
    return view.sites[session.rules.leaving.site] if leaves else view.stories[story].lot


def _repairs_snowcat(session: FrostSession, story: str) -> bool:
    return story == stand_in(session.content.stories, session.view.stories, session.rules.leaving.story)


def is_closed(session: FrostSession, story: str) -> bool:
    return session.content.stories[story].ending not in session.view.journeys


def purpose(session: FrostSession, story: str) -> Span:
    definition = session.content.stories[story]
    text = session.app.tr(definition.purpose) if definition.purpose else ""
    return Span(text, ENDING_TONES[definition.ending])


def _story_row(session: FrostSession, story: str, width: int) -> Line:
    name, aim = session.words.story(story).text, purpose(session, story)
    row = spread(shortened([Span(name, "dim")], width - length(aim) - 1), aim, width)
    return styled(row, "dim", tip=lambda: [Span(name, "bright"), *story_lines(session, story)])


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
    if is_closed(session, story):
        return lines
    if state.lot is not None:
        chapter = definition.chapters[state.chapter]
        lines.append(["► ", tr(chapter.hint)])
        if chapter.upkeep and state.dawns:
            owed = session.app.say(
                "Keep {goods} for each of the next {count} {count:dawn|dawns}, or it goes back a chapter.",
                goods=session.words.goods(chapter.upkeep.cost),
                count=state.dawns,
            )
            lines.append(styled(owed, "warn"))
    if _repairs_snowcat(session, story):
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
