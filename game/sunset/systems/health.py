"""Makes infections grow and the dying bleed at the end of each turn."""

from game.engine.world import Processor
from game.sunset.components import Cause, Dying, Infected, SlowedInfection
from game.sunset.rules.health import (
    best_nearby,
    change_health,
    change_infection,
    infection_growth,
    turns_slowed,
)
from game.sunset.state import Moment, State


class InfectionSystem(Processor):
    """Raises the Infection of the infected, unless it is slowed."""

    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        for survivor in game.survivors_with(Infected):
            slowed = turns_slowed(game, survivor)
            if slowed > 1:
                game.world.add(survivor.id, SlowedInfection(slowed - 1))
            elif slowed:
                game.world.remove(survivor.id, SlowedInfection)
            else:
                change_infection(game, survivor, infection_growth(game, survivor), quietly=True)


class BleedingSystem(Processor):
    """Takes Health from the dying, unless someone with them can stop it."""

    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        for survivor in game.survivors_with(Dying):
            if best_nearby(game, survivor, "stabiliser") <= 0:
                change_health(game, survivor, -game.rules.health.bleeding, Cause.BLEEDING)
