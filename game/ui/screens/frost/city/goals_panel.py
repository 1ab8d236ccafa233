"""Says what has a clock, what each way to win still takes, and where to go next."""

from collections.abc import Callable
from functools import partial

from game.content.text import N_
from game.frost.content.story import Win
from game.frost.content.story_slots import stand_in
from game.frost.people_view import ErrandView
from game.ui.narration.frost.errands import errand_stakes
from game.ui.screens.frost.city.journeys import journey_lines, next_stop, pace_warning
from game.ui.screens.frost.city.places import ENDING_TONES, SIGN_TONES, errand_kind
from game.ui.screens.frost.city.routes import steps_away
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Tip, Words, clickable, length, shortened, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.meter import pips
from game.ui.widgets.stack import Block, rows_needed
from game.ui.widgets.table import spread

SetCursor = Callable[[int], object]
AIMS: dict[Win, str] = {"relit": N_("relight the heating plant"), "left": N_("leave by snowcat")}


def goals_block(session: FrostSession, width: int, set_cursor: SetCursor, *, live: bool) -> Block:
    """Puts what presses first, since a short window shows only the first rows."""
    app, view, stop = session.app, session.view, next_stop(session)

    def row(name: Words, figure: Words, lot: int, tip: Tip | None = None) -> Line:
        line = spread(shortened(name, width - length(figure) - 1), figure, width)
        return clickable(styled(line, tip=tip), partial(set_cursor, lot))

    lines = pace_warning(session)
    for key, errand in open_errands(session).items():
        tip = partial(errand_lines, session, key)
        lines.append(row(errand_title(session, key), days_left(session, errand), errand.lot, tip))
    sites = {story: lot for story in view.stories if (lot := next_lot(session, story)) is not None}
    if stop not in sites.values():
        lines.append(row(["► ", session.words.place(stop)], steps_away(session, stop), stop))
    starts_with_heading = not lines
    for at, way in enumerate(sorted(view.journeys, key=lambda it: it != session.pursued_ending)):
        heading = app.say("Or {aim}:" if at else "To {aim}:", aim=app.tr(AIMS[way]))
        lines.append(styled(heading, ENDING_TONES[way], tip=partial(journey_lines, session)))
        for story, lot in sites.items():
            if session.content.stories[story].ending == way:
                name = _story_label(session, story, is_next=lot == stop)
                lines.append(row(name, steps_away(session, lot), lot, partial(_story_tip, session, story)))
    note = button(app, "frost.goals", app.tr("more")) if live else ""
    least = rows_needed(lines[:2], width) if starts_with_heading else 1
    return Block("goals", app.tr("Goals"), lines, note, least=least, rank=3)


def open_errands(session: FrostSession) -> dict[str, ErrandView]:
    """Returns the crises and wishes whose clocks are running, with the soonest first."""
    errands = sorted(session.view.errands.items(), key=lambda it: it[1].days_left)
    return {key: errand for key, errand in errands if not errand.outcome}


def errand_title(session: FrostSession, key: str) -> Words:
    kind = errand_kind(key)
    return [session.icon(kind), Span(session.words.errand(key).text, SIGN_TONES[kind])]


def days_left(session: FrostSession, errand: ErrandView) -> Span:
    return Span(session.app.tr("{days} {days:day|days}", days=errand.days_left), "warn")


def errand_lines(session: FrostSession, key: str) -> list[Words]:
    about = Span(session.app.tr(session.content.errands[key].about), "dim")
    return [about, errand_stakes(session.words, key, session.view.errands[key].street)]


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


def _story_label(session: FrostSession, story: str, *, is_next: bool) -> Words:
    name = purpose(session, story).text or session.words.story(story).text
    marked = Span(f"► {name}", "bright") if is_next else f"  {name}"
    return [marked, " ", story_progress(session, story)]


def _story_tip(session: FrostSession, story: str) -> list[Words]:
    return [Span(session.words.story(story).text, "bright"), *story_lines(session, story)]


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
