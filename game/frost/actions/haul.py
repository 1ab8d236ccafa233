"""`Haul` and `PutDown` pick up and leave a heavy item."""

from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.components import DroppedLoads
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.inventory import change_count
from game.frost.rules.loads import drop_load, hauled_item, loads_here
from game.frost.state import State


class LoadTaken(Event, frozen=True):
    item: str


class Haul(OfferedCommand, frozen=True):
    """Takes up a heavy item that lies here, and puts down any other. It is free."""

    item: str

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(item) for item in dict.fromkeys(loads_here(game))]

    def plan(self, game: State) -> Preview:
        if self.item not in loads_here(game):
            raise Refusal(RefusalReason.NONSENSE)
        return Preview(steps=(ChangeLoadStep(self.item),))


class PutDown(OfferedCommand, frozen=True):
    """Leaves the heavy item here. It is free."""

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls()] if hauled_item(game) else []

    def plan(self, game: State) -> Preview:
        if not hauled_item(game):
            raise Refusal(RefusalReason.NONSENSE)
        return Preview(steps=(ChangeLoadStep(None),))


class ChangeLoadStep(Step, frozen=True):
    item: str | None

    def run(self, game: State) -> None:
        if load := hauled_item(game):
            change_count(game.goods, load, -1)
            drop_load(game, load)
        if self.item:
            [(sector, loads)] = game.world.at(game.lot, DroppedLoads)
            loads.items.remove(self.item)
            if not loads.items:
                game.world.remove(sector, DroppedLoads)
            change_count(game.goods, self.item, 1)
            game.emit(LoadTaken(self.item))
