"""`EndTurn` lets time pass, which runs the systems."""

from game.engine.commands import Step
from game.frost.command import OfferedCommand
from game.frost.preview import Preview
from game.frost.rolls import Grip
from game.frost.rules.cold import ColdTestStep
from game.frost.rules.combat import StartFightStep
from game.frost.rules.despair import despair_test
from game.frost.rules.exposure import exposure
from game.frost.rules.food import going_hungry
from game.frost.rules.hands import require_holdable
from game.frost.rules.sleep import sanity_after_night
from game.frost.state import Moment, State


class RunSystemsStep(Step, frozen=True):
    moment: Moment

    def run(self, game: State) -> None:
        game.world.process(game, self.moment)


class EndTurn(OfferedCommand, frozen=True):
    """Faces the cold, and lets the enemies move. In the evening this is going to sleep.

    A turn never ends by itself, since there may be Energy for another move. At nightfall a scene may come
    before the test, and change its odds.
    """

    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        night, hands = game.night_is_next, None if self.hands is None else require_holdable(game, self.hands)
        exposed, hungry = exposure(game, night=night, hands=hands), going_hungry(game) if night else ()
        left = game.reserves.now["health"] - game.rules.recovery.hunger * (game.you in hungry)
        despair = despair_test(game) if night else None
        enemy_turn = (RunSystemsStep(Moment.ENEMY_TURN), StartFightStep(), RunSystemsStep(Moment.TURN_END))
        steps: tuple[Step, ...] = (ColdTestStep(hands), *enemy_turn)
        if night:
            dusk = (RunSystemsStep(Moment.DUSK), StartFightStep())
            steps = (
                *dusk,
                ColdTestStep(hands),
                RunSystemsStep(Moment.SLEEP),
                *enemy_turn,
                RunSystemsStep(Moment.DAWN),
            )
        return Preview(
            steps=(*steps, RunSystemsStep(Moment.TURN_START)),
            roll=exposed.test.pool if exposed.test else None,
            test=exposed.test,
            exposure=exposed,
            hungry=hungry,
            despair=despair,
            madness=despair.pool.chance_to_miss(sanity_after_night(game, exposed, hungry))
            if despair
            else 0.0,
            death=1.0 if left <= 0 else exposed.test.pool.chance_to_miss(left) if exposed.test else 0.0,
        )
