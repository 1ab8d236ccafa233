"""`Rest` restores the reserves of the whole party."""

from game.engine.commands import Event, Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.components import Hungry
from game.frost.content.stats import Reserve
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules.boons import stat
from game.frost.rules.cold import ColdTestStep
from game.frost.rules.costs import require_action
from game.frost.rules.exposure import exposure
from game.frost.rules.reserves import recover, recoverable
from game.frost.state import State


class Rested(Event, frozen=True):
    pass


def _rest_recovery(game: State, who: int) -> dict[Reserve, int]:
    """Returns what rest restores, which is nothing to one who has gone hungry."""
    amounts = dict(game.rules.recovery.rest)
    amounts["energy"] = amounts.get("energy", 0) + stat(game, "rest")
    return {} if game.world.has(who, Hungry) else amounts


def _rest_restores(game: State, who: int) -> dict[str, int]:
    amounts = _rest_recovery(game, who).items()
    return {reserve: gain for reserve, amount in amounts if (gain := recoverable(game, who, reserve, amount))}


class Rest(OfferedCommand, frozen=True):
    """Rests the party, once a day. Where it is too cold, a test against the cold comes first."""

    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        spend_action = require_action(game, today="rest")
        if not any(_rest_restores(game, who) for who in game.party):
            raise Refusal(RefusalReason.HUNGRY if game.world.has(game.you, Hungry) else RefusalReason.RESTED)
        exposed = exposure(game, night=False, hands=self.hands)
        return Preview(
            steps=(spend_action, ColdTestStep(self.hands), RestStep()),
            roll=exposed.test.pool if exposed.test else None,
            test=exposed.test,
            actions=1,
            gain=_rest_restores(game, game.you),
            exposure=exposed,
            death=exposed.death,
        )


class RestStep(Step, frozen=True):
    def run(self, game: State) -> None:
        game.emit(Rested())
        for who in game.party:
            recover(game, who, _rest_recovery(game, who), "rest")
