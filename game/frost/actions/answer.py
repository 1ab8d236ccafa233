"""`Answer` opens the scene of a crisis or a wish."""

from game.engine.commands import Refusal
from game.frost.command import OfferedCommand
from game.frost.content.stats import YOU
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.costs import require_action
from game.frost.rules.errands import errand_at, wisher
from game.frost.rules.scenes import OpenSceneStep
from game.frost.state import State


class Answer(OfferedCommand, frozen=True):
    """Opens the crisis or the wish in this sector. Making a choice in it takes the action, once a turn."""

    def plan(self, game: State) -> Preview:
        if not (errand := errand_at(game, game.lot)):
            raise Refusal(RefusalReason.NOBODY_HERE)
        scene = game.content.errands[errand.key].scene
        players = filter(None, [game.you, wisher(game, errand.key)])
        cast = {YOU: game.you, **dict(zip(game.content.scenes[scene].cast, players, strict=False))}
        spend_action = require_action(game, this_turn=f"errand {errand.key}")
        return Preview(steps=(OpenSceneStep(scene, cast, spend_action),), actions=1)
