"""Starts a fight, a scene of madness or a choice of ability before the player next chooses."""

from game.engine.commands import Step
from game.frost.components import Enemy, Insights
from game.frost.rules.abilities import OfferAbilitiesStep
from game.frost.rules.combat import StartFightStep
from game.frost.rules.scenes import madness_scene
from game.frost.state import Moment, State


class UpkeepStep(Step, frozen=True):
    """Runs the upkeep systems, and when the agenda is empty, starts whatever is waiting."""

    def run(self, game: State) -> None:
        if not game.survivor.backstory:
            return
        game.world.process(game, Moment.UPKEEP)
        if game.agenda:
            return
        game.world.process(game, Moment.IDLE)
        if game.world.at(game.lot, Enemy):
            game.schedule(StartFightStep())
        elif scene := madness_scene(game):
            game.schedule(scene)
        elif game.world.has(game.you, Insights):
            game.schedule(OfferAbilitiesStep())
