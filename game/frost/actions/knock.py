"""`Knock` asks a household for help. What each household gives depends on the seed alone."""

from collections import Counter

from game.engine.commands import Event, Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.components import Household
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules.costs import require_action
from game.frost.rules.exposure import exposure
from game.frost.rules.households import residents_at, welcome
from game.frost.rules.inventory import gain_goods
from game.frost.rules.pools import prepare_test, with_test
from game.frost.rules.skill_tests import RollTestStep
from game.frost.rules.visits import plan_visit
from game.frost.state import State


class Knocked(Event, frozen=True):
    lot: int
    passed: bool
    line: int = 0
    """This differs from door to door, so that each is worded differently."""


class Knock(OfferedCommand, frozen=True):
    """Visits a named household. At any other, it rolls Social once: for gifts, and a welcome."""

    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        rules = game.rules.households
        if residents := residents_at(game, game.lot):
            return plan_visit(game, residents)
        if not game.world.at(game.lot, Household):
            raise Refusal(RefusalReason.NO_HOUSEHOLD)
        spend_action = require_action(game)
        test = prepare_test(game, "knock", "social", rules.difficulty, self.hands)
        inside = exposure(game, night=game.night_is_next, fire=rules.fire)
        steps = (spend_action, RollTestStep(test), KnockStep())
        return with_test(game, test, Preview(steps=steps, actions=1, exposure=inside))


class KnockStep(Step, frozen=True):
    def run(self, game: State) -> None:
        rules, sector, result = game.rules.households, game.sector_entity(game.lot), game.last_test
        game.world.remove(sector, Household)
        line = game.streams.fixed("doors").below(100) + len(game.world.query(Household))
        game.emit(Knocked(game.lot, not result.missing, line))
        if not result.missing:
            welcome(game)
        stream = game.streams.fixed("gifts", game.lot)
        gifts = Counter(stream.weighted(rules.larder) for _ in range(rules.gifts * result.successes))
        gain_goods(game, gifts, "gift")
