"""Invite: asks a stranger to become an ally."""

from typing import Self

from game.engine.commands import Command, Event, Refusal, Step
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.allies import join
from game.frost.rules.boons import Grip
from game.frost.rules.costs import require_action
from game.frost.rules.limits import require_trust
from game.frost.rules.pools import prepare_test, require_a_chance
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class InvitationRefused(Event, frozen=True):
    ally: str


class Invite(Command, frozen=True):
    """Asks whoever waits here to come along: a Social test, once a day."""

    hands: Grip | None = None

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls()]

    def plan(self, game: State) -> Preview:
        name = next((each.ally for each in game.strangers.values() if each.lot == game.survivor.lot), None)
        if name is None:
            raise Refusal(RefusalReason.NOBODY_HERE)
        require_trust(game)
        acting = require_action(game, today=f"invite {name}")
        test, grips = prepare_test(game, "invite", "social", game.content.allies[name].wary, self.hands)
        require_a_chance(test)
        steps = (acting, RollTestStep(test), InviteStep(name))
        return Preview(steps=steps, roll=test.pool, test=test, grips=grips, actions=1)


class InviteStep(Step, frozen=True):
    ally: str

    def run(self, game: State) -> None:
        if game.survivor.missing:
            game.emit(InvitationRefused(self.ally))
        else:
            join(game, self.ally)
