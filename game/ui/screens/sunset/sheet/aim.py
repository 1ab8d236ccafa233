"""This screen aims an item that has a reach."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.run import Reply
from game.sunset.actions.use_item import UseItem
from game.ui.art import Tint
from game.ui.events import Input, Press
from game.ui.screens.sunset.map_screen import MapScreen
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Words, styled
from game.ui.widgets.buttons import button


def back_to_sheet(session: SunsetSession) -> Callable[[Reply], None]:
    """Returns a callback that goes back to the sheet after an order.

    It goes back to the city instead if the order ended the turn, raised a question or cost a life.
    """
    before = session.view

    def leave(_: Reply) -> None:
        view = session.view
        if (view.turn, view.question, len(view.survivors)) == (before.turn, None, len(before.survivors)):
            session.app.pop()
        else:
            session.app.reset(session.app.stack[0])

    return leave


class AimScreen(MapScreen):
    key_groups = ()

    def __init__(self, session: SunsetSession, order: UseItem, verb: str, effects: Line) -> None:
        super().__init__(session, session.view.survivors[order.who].lot)
        self.order, self.verb, self.effects = order, verb, effects

    def handle(self, event: Input) -> None:
        match event:
            case Press("confirm", repeat=False):
                self.session.give(replace(self.order, target=self.cursor), back_to_sheet(self.session))
            case _:
                super().handle(event)

    def buttons(self) -> list[Line]:
        return [button(self.app, "confirm", self.verb, self._reason(self.cursor)), *super().buttons()]

    def tints(self) -> tuple[Tint, ...]:
        colour = self.app.tones["info"]
        return tuple(Tint(lot, colour, 0.2) for lot in self.session.view.lots if not self._reason(lot))

    def facts(self) -> list[Words]:
        verdict = styled(self._reason(self.cursor) or self.effects, "warn")
        return [*super().facts(), "", styled(self.verb, "accent"), verdict]

    def _reason(self, lot: int) -> Words | None:
        return self.session.obstacle(replace(self.order, target=lot))
