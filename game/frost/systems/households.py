"""The people who are still alive behind their doors. What each would give depends on the seed alone."""

from collections import Counter

from game.engine.commands import Command, Refusal, Step
from game.frost.events import Knocked
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems.boons import Grip
from game.frost.systems.costs import action
from game.frost.systems.effects import kindle
from game.frost.systems.exposure import exposure
from game.frost.systems.limits import require_trust
from game.frost.systems.pack import receive
from game.frost.systems.pools import prepare
from game.frost.systems.tray import Throwing


class Knock(Command, frozen=True):
    """A Social test, which each household hears once. Each success gets gifts; passing gets you taken in."""

    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        rules = game.rules.households
        if not game.here.household:
            raise Refusal(Why.NO_HOUSEHOLD)
        require_trust(game)
        acting = action(game)
        test, grips = prepare(game, "knock", "social", rules.difficulty, self.hands)
        inside = exposure(game, night=game.night_is_next, fire=rules.fire)
        steps = (acting, Throwing(test), Knocking())
        return Preview(steps=steps, roll=test.pool, test=test, grips=grips, actions=1, exposure=inside)


class Knocking(Step, frozen=True):
    def run(self, game: State) -> None:
        rules, sector, survivor = game.rules.households, game.here, game.survivor
        sector.household, sector.welcome = False, not survivor.missing
        game.emit(Knocked(sector.lot, sector.welcome))
        if sector.welcome:
            kindle(game, rules.fire)
        stream = game.streams.fixed("gifts", sector.lot)
        gifts = Counter(stream.weighted(rules.larder) for _ in range(rules.gifts * survivor.successes))
        receive(game, gifts, "gift")
