"""Makes infections grow and the dying bleed at the end of each turn."""

from game.engine.world import Processor
from game.sunset.components import Cause, Dying, Infected
from game.sunset.rules.health import best_nearby, change_health, change_infection, infection_growth
from game.sunset.state import Moment, State


class InfectionSystem(Processor):
    """Raises the Infection of the infected."""

    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        for survivor in game.survivors_with(Infected):
            change_infection(game, survivor, infection_growth(game, survivor), quietly=True)


class BleedingSystem(Processor):
    """Takes Health from the dying, unless someone with them can stop it."""

    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        for survivor in game.survivors_with(Dying):
            if best_nearby(game, survivor, "stabiliser") <= 0:
                change_health(game, survivor, -game.rules.health.bleeding, Cause.BLEEDING)
