"""`UseItem` spends the turn on an item."""

from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.boons import items_of
from game.frost.rules.conditions import require_conditions
from game.frost.rules.costs import require_action, require_affordable
from game.frost.rules.effects import apply_effects
from game.frost.rules.inventory import lose_goods
from game.frost.state import State


class ItemUsed(Event, frozen=True):
    item: str


class UseItem(OfferedCommand, frozen=True):
    """Uses an item as the turn's only action. An item that is not used up works once a day."""

    item: str

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(name) for name, item in items_of(game).items() if item.use]

    def plan(self, game: State) -> Preview:
        item = items_of(game).get(self.item)
        if item is None or (use := item.use) is None:
            raise Refusal(RefusalReason.NONSENSE)
        spend_action = require_action(game, today=None if use.spent else f"use {self.item}", whole_turn=True)
        require_conditions(game, use.when)
        cost = dict[str, int](use.cost.items()) | ({self.item: 1} if use.spent else {})
        require_affordable(game, cost)
        return Preview(
            steps=(spend_action, UseItemStep(self.item, cost)), actions=game.budget.actions, cost=cost
        )


class UseItemStep(Step, frozen=True):
    item: str
    cost: dict[str, int]

    def run(self, game: State) -> None:
        use = game.content.items[self.item].use
        assert use
        game.emit(ItemUsed(self.item))
        lose_goods(game, self.cost)
        apply_effects(game, use.effects)
