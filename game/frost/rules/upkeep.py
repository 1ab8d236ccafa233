"""Starts whatever is due before the player next has a say."""

from game.engine.commands import Step
from game.frost.rules.abilities import OfferAbilitiesStep
from game.frost.rules.allies import notice_strangers
from game.frost.rules.combat import StartFightStep
from game.frost.rules.inventory import update_load
from game.frost.rules.scenes import madness
from game.frost.state import State


class UpkeepStep(Step, frozen=True):
    """Does the chores, and when nothing else is going on, starts whatever is due."""

    def run(self, game: State) -> None:
        if not game.survivor.backstory:
            return
        update_load(game)
        if game.agenda:
            return
        notice_strangers(game)
        if game.foes_on(game.survivor.lot):
            game.schedule(StartFightStep())
        elif scene := madness(game):
            game.schedule(scene)
        elif game.survivor.insights:
            game.schedule(OfferAbilitiesStep())
