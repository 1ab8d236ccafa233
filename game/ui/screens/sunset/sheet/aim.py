"""Aiming an item that has a reach."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.run import Reply
from game.sunset.actions.use_item import UseItem
from game.ui.art import Wash
from game.ui.events import Input, Press
from game.ui.screens.sunset.glance import Glance
from game.ui.screens.sunset.play import Play
from game.ui.spans import Line, Words, styled
from game.ui.widgets.buttons import button


def back_to_sheet(play: Play) -> Callable[[Reply], None]:
    """For after an order. If it ends the turn or costs anyone their life, the city has news to show."""
    before = play.view

    def leave(_: Reply) -> None:
        view = play.view
        if (view.turn, view.question, len(view.survivors)) == (before.turn, None, len(before.survivors)):
            play.app.pop()
        else:
            play.app.reset(play.app.stack[0])

    return leave


class AimScreen(Glance):
    key_groups = ()

    def __init__(self, play: Play, order: UseItem, verb: str, effects: Line) -> None:
        super().__init__(play, play.view.survivors[order.who].lot)
        self.order, self.verb, self.effects = order, verb, effects

    def handle(self, event: Input) -> None:
        match event:
            case Press("confirm", repeat=False):
                self.play.give(replace(self.order, target=self.cursor), back_to_sheet(self.play))
            case _:
                super().handle(event)

    def buttons(self) -> list[Line]:
        return [button(self.app, "confirm", self.verb, self._reason(self.cursor)), *super().buttons()]

    def washes(self) -> tuple[Wash, ...]:
        colour = self.app.tones["info"]
        return tuple(Wash(lot, colour, 0.2) for lot in self.play.view.lots if not self._reason(lot))

    def facts(self) -> list[Words]:
        verdict = styled(self._reason(self.cursor) or self.effects, "warn")
        return [*super().facts(), "", styled(self.verb, "accent"), verdict]

    def _reason(self, lot: int) -> Words | None:
        return self.play.obstacle(replace(self.order, target=lot))
