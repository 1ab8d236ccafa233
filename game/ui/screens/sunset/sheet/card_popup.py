"""This is the base of the popups that offer cards over the sheet."""

from game.ui.app import Screen
from game.ui.events import Input, Press
from game.ui.screens.common.cards import CardList
from game.ui.screens.sunset.session import SunsetSession


class CardPopup(Screen):
    overlay = True

    def __init__(self, session: SunsetSession, selected: int | None) -> None:
        super().__init__(session.app)
        self.session, self.cards = session, CardList(session.app, selected)

    def handle(self, event: Input) -> None:
        match event:
            case Press("back"):
                self.app.pop()
            case Press("help"):
                self.session.help()
            case _:
                self.cards.handle(event)
