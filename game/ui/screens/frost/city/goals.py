"""How far each story has got, and where it goes on."""

from collections.abc import Callable
from functools import partial

from game.ui.screens.frost.city.journeys import pace
from game.ui.screens.frost.city.places import ENDING_TONES, loads
from game.ui.screens.frost.city.routes import steps_away
from game.ui.screens.frost.play import Play
from game.ui.spans import Line, Span, Words, length, shortened, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.meter import pips
from game.ui.widgets.stack import Block
from game.ui.widgets.table import spread

Aim = Callable[[int], object]
_LEAST_ROWS = 3


def goals_block(play: Play, width: int, aim: Aim, *, live: bool) -> Block:
    rows: list[tuple[Words, int]] = [
        ([Span(f"{it.mark} ", it.tone, True), it.why], it.lot) for it in loads(play, play.view)
    ]
    for name in play.view.stories:
        if (lot := next_lot(play, name)) is not None:
            title = Span(play.words.story(name).text, "text" if _open(play, name) else "dim")
            rows.append((styled([progress(play, name), " ", title], tip=partial(about, play, name)), lot))
    lines = [pace(play)]
    for label, lot in rows:
        away = steps_away(play, lot)
        lines.append(
            styled(spread(shortened(label, width - length(away) - 2), away, width), click=partial(aim, lot))
        )
    note = button(play.app, "frost.goals", play.app.tr("more")) if live else ""
    return Block("goals", play.app.tr("Goals"), lines, note, least=_LEAST_ROWS, rank=3)


def next_lot(play: Play, story: str) -> int | None:
    lot, leaving = play.view.stories[story].lot, play.rules.leaving
    return play.view.sites[leaving.site] if lot is None and story == leaving.story else lot


def _open(play: Play, story: str) -> bool:
    state = play.view.stories[story]
    return state.ready or state.lot is None


def progress(play: Play, story: str) -> Line:
    tale = play.content.stories[story]
    return pips(play.view.stories[story].chapter, len(tale.chapters), ENDING_TONES[tale.ending])


def about(play: Play, story: str) -> list[Words]:
    tr, tale, state, leaving = (
        play.app.tr,
        play.content.stories[story],
        play.view.stories[story],
        play.rules.leaving,
    )
    lines: list[Words] = [Span(tr(tale.about), "dim")]
    if state.lot is not None:
        lines.append(["► ", tr(tale.chapters[state.chapter].hint)])
    if story == leaving.story:
        load, each = play.words.goods(leaving.load), play.words.goods(leaving.each_ally)
        lines.append(play.app.say("To leave takes {load}; and for each ally, {each}.", load=load, each=each))
    if fuel := _fuel_to_light(play, story):
        lines.append(play.app.say("Bring at least {count} Fuel for each try at lighting it.", count=fuel))
    return lines


def _fuel_to_light(play: Play, story: str) -> int:
    """The least that any way of relighting with Fuel takes, or 0 if this story has no such way."""
    choices = play.content.scenes[play.content.stories[story].chapters[-1].scene].choices.values()
    lighting = [it for it in choices if any(effect.do == "relight" for effect in it.outcome(True).effects)]
    return min((it.cost["fuel"] for it in lighting if "fuel" in it.cost), default=0)
