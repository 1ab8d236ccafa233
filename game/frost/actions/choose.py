"""`Choose` and `Postpone` answer a scene."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.components import Reserves
from game.frost.content.schema import MAD
from game.frost.events import SceneEnded
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules.conditions import require_conditions
from game.frost.rules.costs import PayStep, require_affordable
from game.frost.rules.effects import apply_effects, preview_event
from game.frost.rules.last_night import count_scene
from game.frost.rules.pools import prepare_test, with_test
from game.frost.rules.reserves import lose_ally
from game.frost.rules.scenes import AskScene
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class Postpone(OfferedCommand, frozen=True):
    """Leaves a chapter for later. It is free."""

    answers = AskScene

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls()] if game.asked(AskScene).spend_action else []

    def plan(self, game: State) -> Preview:
        if not game.asked(AskScene).spend_action:
            raise Refusal(RefusalReason.NONSENSE)
        return Preview(steps=())


class Choose(OfferedCommand, frozen=True):
    answers = AskScene
    choice: str
    hands: Grip | None = None

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(choice) for choice in game.content.scenes[game.asked(AskScene).scene].choices]

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskScene)
        choice = game.content.scenes[asked.scene].choices.get(self.choice)
        if choice is None:
            raise Refusal(RefusalReason.NONSENSE)
        require_conditions(game, choice.when, asked.cast)
        require_affordable(game, cost := dict(choice.cost))
        spend_action, close = (
            [asked.spend_action] if asked.spend_action else [],
            CloseSceneStep(asked, self.choice),
        )
        advances = any(effect.do == "advance" for effect in choice.passed.effects)
        triggers = preview_event(game, "chapter") if advances else ()
        if not choice.test:
            return Preview(
                steps=(*spend_action, PayStep(cost), close),
                actions=len(spend_action),
                cost=cost,
                triggers=triggers,
            )
        test = prepare_test(game, "scene", choice.test.skill, choice.test.difficulty, self.hands)
        steps = (*spend_action, PayStep(cost), RollTestStep(test), close)
        preview = Preview(steps=steps, actions=len(spend_action), cost=cost, triggers=triggers)
        return with_test(game, test, preview)


class CloseSceneStep(Step, frozen=True):
    asked: AskScene
    choice: str

    def run(self, game: State) -> None:
        scene, cast = self.asked.scene, self.asked.cast
        choice = game.content.scenes[scene].choices[self.choice]
        passed = not (choice.test and game.last_test.missing)
        game.emit(SceneEnded(scene, cast, game.lot, self.choice, passed))
        count_scene(game, passed=passed)
        apply_effects(game, choice.outcome(passed).effects, cast)
        mad = cast[MAD] if scene == game.rules.pacing.madness else None
        if mad in game.allies and not game.world.get(mad, Reserves).now["sanity"]:
            lose_ally(game, mad, "mad")
