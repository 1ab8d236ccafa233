"""Making items."""

from game.engine.commands import Command, Refusal, Step
from game.frost.events import Crafted
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems.boons import Grip
from game.frost.systems.costs import action, require
from game.frost.systems.effects import trigger
from game.frost.systems.limits import limit
from game.frost.systems.pack import add_to, give_up, receive
from game.frost.systems.pools import prepare
from game.frost.systems.tray import Throwing


class Craft(Command, frozen=True):
    """A Knowledge test. A failure keeps the parts, and its successes count towards the next try."""

    recipe: str
    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        recipe = game.content.recipes.get(self.recipe)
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
        recipe, survivor = game.content.recipes[self.recipe], game.survivor
        game.emit(Crafted(self.recipe, survivor.missing))
        if survivor.missing:
            add_to(survivor.work, self.recipe, survivor.successes)
        else:
            survivor.work.pop(self.recipe, None)
            give_up(game, recipe.parts)
            receive(game, {recipe.makes: recipe.count}, "crafted")
            trigger(game, "crafted", self.hands)
