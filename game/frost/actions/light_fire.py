"""`LightFire` warms the sector until dawn."""

from typing import Literal, Self

from game.engine.commands import Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules.boons import stat
from game.frost.rules.costs import PayStep, require_action, require_affordable
from game.frost.rules.effects import fire_event, preview_event
from game.frost.rules.exposure import exposure, shortfall
from game.frost.rules.fire import fire_warmth, light_fire
from game.frost.rules.pools import prepare_test, with_test
from game.frost.rules.skill_tests import RollTestStep
from game.frost.rules.weather import weather_today
from game.frost.state import State

Burnable = Literal["wood", "fuel"]


class LightFire(OfferedCommand, frozen=True):
    """Lights a fire here until dawn. If a bare fire is not warm enough, it takes a Knowledge test."""

    burning: Burnable = "wood"
    hands: Grip | None = None

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls("wood"), cls("fuel")]

    def plan(self, game: State) -> Preview:
        rules, night = game.rules.fire, game.night_is_next
        if fire_warmth(game, game.lot):
            raise Refusal(RefusalReason.ALREADY_LIT)
        spend_action = require_action(game)
        wood = weather_today(game).fire_wood(rules, stat(game, "kindling"))
        require_affordable(game, cost := {"wood": wood} if self.burning == "wood" else {"fuel": rules.fuel})
        # Bedding does not count by day, so the day may need a better fire than the night.
        short = max(shortfall(game, night=hour, fire=rules.bare) for hour in {night, True})
        need = min(max(0, rules.most - rules.bare), short)
        after = exposure(game, night=night, fire=rules.bare + need)
        if not need:
            return Preview(
                steps=(spend_action, PayStep(cost), LightFireStep(tested=False)),
                actions=1,
                cost=cost,
                exposure=after,
                triggers=preview_event(game, "fire"),
            )
        test = prepare_test(game, "fire", "knowledge", need, self.hands)
        steps = (spend_action, PayStep(cost), RollTestStep(test), LightFireStep(tested=True))
        preview = Preview(
            steps=steps, actions=1, cost=cost, exposure=after, triggers=preview_event(game, "fire")
        )
        return with_test(game, test, preview)


class LightFireStep(Step, frozen=True):
    tested: bool

    def run(self, game: State) -> None:
        rules = game.rules.fire
        light_fire(
            game, min(rules.most, rules.bare + game.last_test.successes) if self.tested else rules.bare
        )
        fire_event(game, "fire")
