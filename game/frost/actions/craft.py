"""`Craft` makes an item from a recipe."""

from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules.costs import require_action, require_affordable
from game.frost.rules.effects import fire_event, preview_event
from game.frost.rules.fire import fire_warmth
from game.frost.rules.inventory import change_count, gain_goods, lose_goods
from game.frost.rules.pools import prepare_test, with_test
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class Crafted(Event, frozen=True):
    recipe: str
    left: int
    """It still needs this many successes. With none, it is made."""


class Craft(OfferedCommand, frozen=True):
    """Makes an item by a Knowledge test. A failure keeps the parts, and counts towards the next try."""

    recipe: str
    hands: Grip | None = None

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(recipe) for recipe in game.content.recipes]

    def plan(self, game: State) -> Preview:
        recipe = game.content.recipes.get(self.recipe)
        if recipe is None:
            raise Refusal(RefusalReason.NONSENSE)
        require_affordable(game, parts := dict(recipe.parts))
        if recipe.fire and not fire_warmth(game, game.lot):
            raise Refusal(RefusalReason.NEEDS_FIRE)
        spend_action = require_action(game)
        need = max(1, recipe.difficulty - game.survivor.work.get(self.recipe, 0))
        test = prepare_test(game, "craft", "knowledge", need, self.hands)
        preview = Preview(
            steps=(spend_action, RollTestStep(test, parts), CraftStep(self.recipe, test.hands)),
            actions=1,
            cost=parts,
            gain={recipe.makes: recipe.count},
            triggers=preview_event(game, "crafted", test.hands, parts),
        )
        return with_test(game, test, preview)


class CraftStep(Step, frozen=True):
    recipe: str
    hands: Grip

    def run(self, game: State) -> None:
        recipe, work, result = game.content.recipes[self.recipe], game.survivor.work, game.last_test
        game.emit(Crafted(self.recipe, result.missing))
        if result.missing:
            change_count(work, self.recipe, result.successes)
        else:
            work.pop(self.recipe, None)
            lose_goods(game, recipe.parts)
            gain_goods(game, {recipe.makes: recipe.count}, "crafted")
            fire_event(game, "crafted", self.hands)
