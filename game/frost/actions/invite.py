"""`Invite` asks a stranger to become an ally."""

from game.engine.commands import Event, Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.components import Stranger
from game.frost.content.stats import YOU
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules.allies import join
from game.frost.rules.costs import require_action
from game.frost.rules.pools import prepare_test, require_a_chance, with_test
from game.frost.rules.scenes import OpenSceneStep
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class InvitationRefused(Event, frozen=True):
    ally: str


class Invite(OfferedCommand, frozen=True):
    """Asks whoever waits here to come along, once a day: their scene, or else a Social test."""

    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        name = next((stranger.ally for _, stranger in game.world.at(game.lot, Stranger)), None)
        if name is None:
            raise Refusal(RefusalReason.NOBODY_HERE)
        spend_action = require_action(game, today=f"invite {name}")
        if scene := game.content.allies[name].scene:
            return Preview(steps=(OpenSceneStep(scene, {YOU: game.you}, spend_action),), actions=1)
        test = prepare_test(game, "invite", "social", game.content.allies[name].wary, self.hands)
        require_a_chance(test)
        steps = (spend_action, RollTestStep(test), InviteStep(name))
        return with_test(game, test, Preview(steps=steps, actions=1))


class InviteStep(Step, frozen=True):
    ally: str

    def run(self, game: State) -> None:
        if game.last_test.missing:
            game.emit(InvitationRefused(self.ally))
        else:
            join(game, self.ally)
