"""Makes the offer of projects that is due to buildings which came by some other way than a capture."""

from game.engine.world import Processor
from game.sunset.rules.projects import OfferProjectsStep, offer_is_due
from game.sunset.state import Moment, State


class ProjectSystem(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        if offer_is_due(game):
            game.schedule_afterwards(OfferProjectsStep())
