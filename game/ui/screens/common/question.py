"""This is the base of the screens that ask the player a question of the rules."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from game.engine.commands import Command
from game.ui.app import Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.cards import Card, CardList, cards_height
from game.ui.screens.common.session import GameSession
from game.ui.spans import Line, Words, wrap
from game.ui.widgets.buttons import again_button, button, button_rows
from game.ui.widgets.panel import popup

WIDTH = 76


class BaseQuestionScreen(Screen):
    """A question cannot be closed unanswered, but the player may look around or pause first."""

    key_groups: tuple[str, ...] = ("asking",)
    session: GameSession[Any, Any, Any]
    cards: CardList
    input_delay = 0.0
    """It takes no answer for this many seconds, since an earlier key was meant for another screen."""
    confirm_restarts_delay = False
    """If so, a run of presses of the confirm key answers nothing."""

    def __init__(self, session: GameSession[Any, Any, Any]) -> None:
        super().__init__(session.app)
        self.session = session
        self._opened = session.app.clock()
        self._too_soon = False

    def handle_answer(self, event: Input) -> None:
        """Handles the input that is about the question itself. By default it goes to `cards`."""
        self.cards.handle(event)

    @abstractmethod
    def map_screen(self) -> Screen:
        """Returns a screen that shows the map and takes no commands."""

    @abstractmethod
    def sheet_screen(self) -> Screen:
        """Returns the screen that shows the player's people and what they carry."""

    @property
    def accepts_input(self) -> bool:
        return self.app.speedrunning or self.app.clock() - self._opened >= self.input_delay

    def restart_delay(self) -> None:
        self._opened = self.app.clock()

    def handle(self, event: Input) -> None:
        match event:
            case Press("back", repeat=False):
                self.session.pause()
            case Press("help"):
                self.session.help()
            case Press("asking.map", repeat=False):
                self.app.push(self.map_screen())
            case Press("asking.people", repeat=False):
                self.app.push(self.sheet_screen())
            case _ if self.accepts_input:
                self._too_soon = False
                self.handle_answer(event)
            case Press("confirm") if self.confirm_restarts_delay:
                self.restart_delay()
            case Press("confirm"):
                self._too_soon = True

    def answer(self, command: Command) -> None:
        """Gives the command, and closes once it is carried out. The player may still decline a deadly one."""
        if self.accepts_input:
            self.session.give(command, lambda _: self.app.pop())

    def answer_callback(self, command: Command) -> partial[None]:
        return partial(self.answer, command)

    def buttons(self, *own: Line) -> list[Line]:
        app = self.app
        around = [button(app, "asking.map"), self.sheet_button(), button(app, "inspect"), button(app, "help")]
        return [*own, *around, button(app, "back", app.tr("menu"))]

    def confirm_button(self) -> Line:
        return again_button(self.app, "confirm") if self._too_soon else button(self.app, "confirm")

    def sheet_button(self) -> Line:
        return button(self.app, "asking.people")

    def draw_cards(
        self, canvas: Canvas, title: str, text: Sequence[Words], cards: Sequence[Card], *own: Line
    ) -> None:
        """Draws the question as a popup, with `self.cards` as its answers."""
        width = min(WIDTH, canvas.width - 4)
        keys = button_rows(self.buttons(*own), width)
        lines = [line for words in (*text, "") for line in wrap(words, width)]
        height = len(lines) + cards_height(cards, width) + len(keys) + 1
        body, foot = popup(canvas, title, width, height).split_y(-len(keys) - 1)
        for line in lines:
            body.write(line)
        self.cards.draw(body, cards)
        for row in ([], *keys):
            foot.write(row, align="centre")
