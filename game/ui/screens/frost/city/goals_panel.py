"""Says in the side panel how far each story has got, and where it goes on."""

from collections.abc import Callable
from functools import partial

from game.ui.screens.frost.city.journeys import pace_line
from game.ui.screens.frost.city.places import ENDING_TONES, load_places
from game.ui.screens.frost.city.routes import steps_away
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, length, shortened, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.meter import pips
from game.ui.widgets.stack import Block
from game.ui.widgets.table import spread

SetCursor = Callable[[int], object]
_LEAST_ROWS = 3


def goals_block(play: FrostSession, width: int, set_cursor: SetCursor, *, live: bool) -> Block:
    rows: list[tuple[Words, int]] = [
        ([Span(f"{it.mark} ", it.tone, True), it.why], it.lot) for it in load_places(play, play.view)
    ]
    for name in play.view.stories:
        if (lot := next_lot(play, name)) is not None:
            title = Span(play.words.story(name).text, "text" if _is_open(play, name) else "dim")
            rows.append(
                (styled([story_progress(play, name), " ", title], tip=partial(story_lines, play, name)), lot)
            )
    lines = [pace_line(play)]
    for label, lot in rows:
        away = steps_away(play, lot)
        lines.append(
            styled(
                spread(shortened(label, width - length(away) - 2), away, width),
                click=partial(set_cursor, lot),
            )
        )
    note = button(play.app, "frost.goals", play.app.tr("more")) if live else ""
    return Block("goals", play.app.tr("Goals"), lines, note, least=_LEAST_ROWS, rank=3)


def next_lot(play: FrostSession, story: str) -> int | None:
    lot, leaving = play.view.stories[story].lot, play.rules.leaving
    return play.view.sites[leaving.site] if lot is None and story == leaving.story else lot


def _is_open(play: FrostSession, story: str) -> bool:
    state = play.view.stories[story]
    return state.ready or state.lot is None


def story_progress(play: FrostSession, story: str) -> Line:
    definition = play.content.stories[story]
    return pips(play.view.stories[story].chapter, len(definition.chapters), ENDING_TONES[definition.ending])


def story_lines(play: FrostSession, story: str) -> list[Words]:
    tr, definition, state, leaving = (
        play.app.tr,
        play.content.stories[story],
        play.view.stories[story],
        play.rules.leaving,
    )
    lines: list[Words] = [Span(tr(definition.about), "dim")]
    if state.lot is not None:
        lines.append(["► ", tr(definition.chapters[state.chapter].hint)])
    if story == leaving.story:
        load, each = play.words.goods(leaving.load), play.words.goods(leaving.each_ally)
        lines.append(play.app.say("To leave takes {load}; and for each ally, {each}.", load=load, each=each))
    if fuel := _fuel_to_light(play, story):
        lines.append(play.app.say("Bring at least {count} Fuel for each try at lighting it.", count=fuel))
    return lines


def _fuel_to_light(play: FrostSession, story: str) -> int:
    """Returns the least Fuel that any way of relighting with it takes, or 0 if there is no such way."""
    choices = play.content.scenes[play.content.stories[story].chapters[-1].scene].choices.values()
    lighting = [it for it in choices if any(effect.do == "relight" for effect in it.outcome(True).effects)]
    return min((it.cost["fuel"] for it in lighting if "fuel" in it.cost), default=0)
