"""Using an item that takes the turn."""

from game.engine.commands import Command, Refusal, Step
from game.frost.events import ItemUsed
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems.boons import items_of
from game.frost.systems.costs import action, require
from game.frost.systems.effects import apply
from game.frost.systems.figures import require_conditions
from game.frost.systems.pack import give_up


class UseItem(Command, frozen=True):
    """It must be the turn's first action, and is its last. An item that is not used up works once a day."""

    item: str

    def plan(self, game: State) -> Preview:
        item = items_of(game).get(self.item)
        if item is None or (use := item.use) is None:
            raise Refusal(Why.NONSENSE)
        acting = action(game, today=None if use.spent else f"use {self.item}", whole_turn=True)
        require_conditions(game, use.when)
        cost = dict[str, int](use.cost.items()) | ({self.item: 1} if use.spent else {})
        require(game, cost)
        return Preview(steps=(acting, Using(self.item, cost)), actions=game.allowance.actions, cost=cost)


class Using(Step, frozen=True):
    item: str
    cost: dict[str, int]

    def run(self, game: State) -> None:
        use = game.content.items[self.item].use
        assert use
        game.emit(ItemUsed(self.item))
        give_up(game, self.cost)
        apply(game, use.effects)
