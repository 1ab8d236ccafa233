"""`Mend` makes worn gear as good as new."""

from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.costs import PayStep, require_action, require_affordable
from game.frost.state import State


class Mended(Event, frozen=True):
    item: str


class Mend(OfferedCommand, frozen=True):
    """Takes an action and some goods, and no test."""

    item: str

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(item) for item in game.goods if item in game.survivor.wear]

    def plan(self, game: State) -> Preview:
        if not (game.count(self.item) and self.item in game.survivor.wear):
            raise Refusal(RefusalReason.NONSENSE)
        require_affordable(game, cost := dict(game.rules.gear.mending))
        return Preview(steps=(require_action(game), PayStep(cost), MendStep(self.item)), actions=1, cost=cost)


class MendStep(Step, frozen=True):
    item: str

    def run(self, game: State) -> None:
        del game.survivor.wear[self.item]
        game.emit(Mended(self.item))
