"""Laying a fire. Anyone can get a flame; it takes Knowledge to get heat from frozen wood."""

from typing import Literal

from game.engine.commands import Command, Refusal, Step
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems.boons import Grip, stat
from game.frost.systems.costs import Paying, action, require
from game.frost.systems.effects import kindle, trigger
from game.frost.systems.exposure import exposure, shortfall
from game.frost.systems.limits import limit
from game.frost.systems.pools import prepare
from game.frost.systems.tray import Throwing
from game.frost.systems.weather import today

Burnable = Literal["wood", "fuel"]


class LightFire(Command, frozen=True):
    """It burns in this sector until dawn. If a bare fire will not do, it is a Knowledge test."""

    burning: Burnable = "wood"
    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        rules, night = game.rules.fire, game.night_is_next
        if game.here.fire:
            raise Refusal(Why.ALREADY_LIT)
        acting = action(game)
        wood = today(game).fire_wood(rules, stat(game, "kindling"))
        require(game, cost := {"wood": wood} if self.burning == "wood" else {"fuel": rules.fuel})
        # Bedding does not count by day, so the day may need a better fire than the night.
        short = max(shortfall(game, night=hour, fire=rules.bare) for hour in {night, True})
        need = min(max(0, limit(game, "fire") - rules.bare), short)
        after = exposure(game, night=night, fire=rules.bare + need)
        if not need:
            return Preview(
                steps=(acting, Paying(cost), Lighting(tested=False)), actions=1, cost=cost, exposure=after
            )
        test, grips = prepare(game, "fire", "knowledge", need, self.hands)
        steps = (acting, Paying(cost), Throwing(test), Lighting(tested=True))
        return Preview(
            steps=steps, roll=test.pool, test=test, grips=grips, actions=1, cost=cost, exposure=after
        )


class Lighting(Step, frozen=True):
    tested: bool

    def run(self, game: State) -> None:
        bare = game.rules.fire.bare
        kindle(game, min(limit(game, "fire"), bare + game.survivor.successes) if self.tested else bare)
        trigger(game, "fire")
