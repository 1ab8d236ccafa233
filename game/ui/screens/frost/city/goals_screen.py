"""Shows every crisis, wish and story at length, how each way to win stands, and what is in force."""

from functools import partial

from game.ui.app import Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.lists import commas
from game.ui.screens.common.cards import Card, CardList, cards_height
from game.ui.screens.frost.city.goals_panel import (
    AIMS,
    SetCursor,
    days_left,
    errand_lines,
    errand_title,
    is_closed,
    next_lot,
    open_errands,
    purpose,
    story_lines,
    story_progress,
)
from game.ui.screens.frost.city.in_force import in_force
from game.ui.screens.frost.city.journeys import journey_lines
from game.ui.screens.frost.city.places import ENDING_TONES
from game.ui.screens.frost.city.routes import steps_away
from game.ui.screens.frost.city.top_bar import deadline
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span, Words, styled, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.panel import popup

WIDTH = 104


class GoalsScreen(Screen):
    overlay = True
    key_groups = ("frost",)

    def __init__(self, session: FrostSession, set_cursor: SetCursor) -> None:
        super().__init__(session.app)
        self.session, self.set_cursor, self.cards = session, set_cursor, CardList(session.app)

    def draw(self, canvas: Canvas) -> None:
        app, session, width = self.app, self.session, min(WIDTH, canvas.width - 4)
        cards = [self._errand_card(key) for key in open_errands(session)]
        cards += [
            self._card(story)
            for story in sorted(session.view.stories, key=lambda it: next_lot(session, it) is None)
        ]
        modifiers, note = in_force(session), Span(app.tr("in force"), "dim")
        cards += [
            Card(Span(name, "accent", bold=True), partial(self._show, None), note, [does])
            for name, does in modifiers
        ]
        intro: list[Words] = [
            app.say(
                "There are two ways to win: {relight}, or {leave}. {left}.",
                relight=Span(app.tr(AIMS["relit"]), ENDING_TONES["relit"]),
                leave=Span(app.tr(AIMS["left"]), ENDING_TONES["left"]),
                left=deadline(session, session.view.days_left),
            ),
            *journey_lines(session),
        ]
        if session.view.fitted:
            fitted = session.words.goods(dict.fromkeys(session.view.fitted, 1))
            intro.append(styled(app.say("Fitted so far: {parts}", parts=fitted), "good"))
        if modifiers:
            names = commas([[Span(name, "accent")] for name, _ in modifiers])
            intro.append(app.say("In force: {names}", names=names))
        rows = [row for line in (*intro, "") for row in wrap(line, width)]
        inside = popup(canvas, app.tr("Goals"), width, len(rows) + cards_height(cards, width) + 2)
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

    def _errand_card(self, key: str) -> Card:
        session, errand = self.session, self.session.view.errands[key]
        title: Words = [errand_title(session, key), "  ", days_left(session, errand)]
        note: Words = [session.words.place(errand.lot), "  ", steps_away(session, errand.lot)]
        return Card(title, partial(self._show, errand.lot), note, errand_lines(session, key))

    def _card(self, story: str) -> Card:
        session, lot = self.session, next_lot(self.session, story)
        title: Words = [
            story_progress(session, story),
            " ",
            Span(session.words.story(story).text, "bright", bold=True),
            "  ",
            purpose(session, story),
        ]
        note: Words = (
            Span(self.app.tr("given up"), "bad")
            if is_closed(session, story)
            else Span(self.app.tr("over"), "good")
            if lot is None
            else [session.words.place(lot), "  ", steps_away(session, lot)]
        )
        return Card(title, partial(self._show, lot), note, story_lines(session, story))

    def _show(self, lot: int | None) -> None:
        self.app.pop()
        self.set_cursor(self.session.view.lot if lot is None else lot)
