"""Shows every story at length, and how each way to win stands."""

from functools import partial

from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screen import Screen
from game.ui.screens.common.cards import Card, CardList, cards_height
from game.ui.screens.frost.city.goals_panel import SetCursor, next_lot, story_lines, story_progress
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

    def __init__(self, play: FrostSession, set_cursor: SetCursor) -> None:
        super().__init__(play.app)
        self.play, self.set_cursor, self.cards = play, set_cursor, CardList(play.app)

    def draw(self, canvas: Canvas) -> None:
        app, play, width = self.app, self.play, min(WIDTH, canvas.width - 4)
        cards = [
            self._card(story)
            for story in sorted(play.view.stories, key=lambda it: next_lot(play, it) is None)
        ]
        intro: list[Words] = [
            app.say(
                "There are two ways to win: {relight}, or {leave}. {left}.",
                relight=Span(app.tr("relight the heating plant"), ENDING_TONES["relit"]),
                leave=Span(app.tr("leave by snowcat"), ENDING_TONES["left"]),
                left=deadline(play),
            ),
            *journey_lines(play),
        ]
        if play.view.fitted:
            fitted = play.words.goods(dict.fromkeys(play.view.fitted, 1))
            intro.append(styled(app.say("Fitted so far: {parts}", parts=fitted), "good"))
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

    def _card(self, story: str) -> Card:
        play, lot = self.play, next_lot(self.play, story)
        title: Words = [
            story_progress(play, story),
            " ",
            Span(play.words.story(story).text, "bright", bold=True),
        ]
        note: Words = (
            Span(self.app.tr("over"), "good")
            if lot is None
            else [play.words.place(lot), "  ", steps_away(play, lot)]
        )
        return Card(title, partial(self._show, lot), note, story_lines(play, story))

    def _show(self, lot: int | None) -> None:
        self.app.pop()
        self.set_cursor(self.play.view.lot if lot is None else lot)
