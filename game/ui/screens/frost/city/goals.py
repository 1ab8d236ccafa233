"""How far each story has got, and where it goes on: in the side panel, and at length in a popup."""

from collections.abc import Callable
from functools import partial

from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screen import Screen
from game.ui.screens.common.cards import Card, Cards, height_of
from game.ui.screens.frost.city.places import ENDING_TONES, loads
from game.ui.screens.frost.city.top_bar import deadline
from game.ui.screens.frost.figures import steps_away
from game.ui.screens.frost.play import Play
from game.ui.spans import Line, Span, Words, length, shortened, styled, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.meter import pips
from game.ui.widgets.panel import popup
from game.ui.widgets.stack import Block
from game.ui.widgets.table import spread

Aim = Callable[[int], object]
WIDTH = 104
_LEAST_ROWS = 3


def goals_block(play: Play, width: int, aim: Aim, *, live: bool) -> Block:
    rows: list[tuple[Words, int]] = [
        ([Span(f"{it.mark} ", it.tone, True), it.why], it.lot) for it in loads(play, play.view)
    ]
    for name in play.view.stories:
        if (lot := _next_lot(play, name)) is not None:
            title = Span(play.words.story(name).text, "text" if _open(play, name) else "dim")
            rows.append((styled([_progress(play, name), " ", title], tip=partial(_about, play, name)), lot))
    lines = []
    for label, lot in rows:
        away = steps_away(play, lot)
        lines.append(
            styled(spread(shortened(label, width - length(away) - 2), away, width), click=partial(aim, lot))
        )
    note = button(play.app, "frost.goals", play.app.tr("more")) if live else ""
    return Block("goals", play.app.tr("Goals"), lines, note, least=_LEAST_ROWS, rank=3)


def _next_lot(play: Play, story: str) -> int | None:
    lot, leaving = play.view.stories[story].lot, play.rules.leaving
    return play.view.sites[leaving.site] if lot is None and story == leaving.story else lot


def _open(play: Play, story: str) -> bool:
    state = play.view.stories[story]
    return state.ready or state.lot is None


def _progress(play: Play, story: str) -> Line:
    tale = play.book.stories[story]
    return pips(play.view.stories[story].chapter, len(tale.chapters), ENDING_TONES[tale.ending])


def _about(play: Play, story: str) -> list[Words]:
    tr, tale, state, leaving = (
        play.app.tr,
        play.book.stories[story],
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
    choices = play.book.scenes[play.book.stories[story].chapters[-1].scene].choices.values()
    lighting = [it for it in choices if any(effect.do == "relight" for effect in it.outcome(True).effects)]
    return min((it.cost["fuel"] for it in lighting if "fuel" in it.cost), default=0)


class GoalsScreen(Screen):
    overlay = True
    key_groups = ("frost",)

    def __init__(self, play: Play, aim: Aim) -> None:
        super().__init__(play.app)
        self.play, self.aim, self.cards = play, aim, Cards(play.app)

    def draw(self, canvas: Canvas) -> None:
        app, play, width = self.app, self.play, min(WIDTH, canvas.width - 4)
        cards = [
            self._card(story)
            for story in sorted(play.view.stories, key=lambda it: _next_lot(play, it) is None)
        ]
        intro: list[Words] = [
            app.say(
                "There are two ways to win: {relight}, or {leave}. {left}.",
                relight=Span(app.tr("relight the heating plant"), ENDING_TONES["relit"]),
                leave=Span(app.tr("leave by snowcat"), ENDING_TONES["left"]),
                left=deadline(play),
            )
        ]
        if play.view.fitted:
            fitted = play.words.goods(dict.fromkeys(play.view.fitted, 1))
            intro.append(styled(app.say("Fitted so far: {parts}", parts=fitted), "good"))
        rows = [row for line in (*intro, "") for row in wrap(line, width)]
        inside = popup(canvas, app.tr("Goals"), width, len(rows) + height_of(cards, width) + 2)
        body = key_bar(
            inside, [button(app, "confirm", app.tr("show the way")), button(app, "back")], bg="popup"
        )
        for row in rows:
            body.write(row)
        self.cards.draw(body, cards)

    def handle(self, event: Input) -> None:
        match event:
            case Press("back" | "frost.goals", repeat=False):
                self.app.pop()
            case _:
                self.cards.handle(event)

    def _card(self, story: str) -> Card:
        play, lot = self.play, _next_lot(self.play, story)
        title: Words = [_progress(play, story), " ", Span(play.words.story(story).text, "bright", bold=True)]
        note: Words = (
            Span(self.app.tr("over"), "good")
            if lot is None
            else [play.words.place(lot), "  ", steps_away(play, lot)]
        )
        return Card(title, partial(self._show, lot), note, _about(play, story))

    def _show(self, lot: int | None) -> None:
        self.app.pop()
        self.aim(self.play.view.lot if lot is None else lot)
