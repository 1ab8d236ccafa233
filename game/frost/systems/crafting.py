"""Making items, and using those that take a turn."""

from game.engine.records import Command, Refusal, Step
from game.frost.events import Crafted, ItemUsed
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems.boons import Grip, items_of
from game.frost.systems.costs import action, require
from game.frost.systems.effects import apply, trigger
from game.frost.systems.figures import require_conditions
from game.frost.systems.limits import limit
from game.frost.systems.pack import add_to, give_up, receive
from game.frost.systems.pools import prepare
from game.frost.systems.tray import Throwing


class Craft(Command, frozen=True):
    """A Knowledge test. A failure keeps the parts, and its successes count towards the next try."""

    recipe: str
    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        recipe = game.book.recipes.get(self.recipe)
        if recipe is None:
            raise Refusal(Why.NONSENSE)
        if recipe.difficulty > (most := limit(game, "recipes")):
            raise Refusal(Why.TOO_HARD, need=recipe.difficulty, most=most)
        require(game, parts := dict(recipe.parts))
        if recipe.fire and not game.here.fire:
            raise Refusal(Why.NEEDS_FIRE)
        acting = action(game)
        need = max(1, recipe.difficulty - game.survivor.work.get(self.recipe, 0))
        test, grips = prepare(game, "craft", "knowledge", need, self.hands)
        return Preview(
            steps=(acting, Throwing(test, parts), Crafting(self.recipe, test.hands)),
            roll=test.pool,
            test=test,
            grips=grips,
            actions=1,
            cost=parts,
            gain={recipe.makes: recipe.count},
        )


class Crafting(Step, frozen=True):
    recipe: str
    hands: Grip

    def run(self, game: State) -> None:
        recipe, survivor = game.book.recipes[self.recipe], game.survivor
        game.emit(Crafted(self.recipe, survivor.missing))
        if survivor.missing:
            add_to(survivor.work, self.recipe, survivor.successes)
        else:
            survivor.work.pop(self.recipe, None)
            give_up(game, recipe.parts)
            receive(game, {recipe.makes: recipe.count}, "crafted")
            trigger(game, "crafted", self.hands)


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
        use = game.book.items[self.item].use
        assert use
        game.emit(ItemUsed(self.item))
        give_up(game, self.cost)
        apply(game, use.effects)
