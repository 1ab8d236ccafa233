"""Wears clothes and bedding down at night, and takes away gear that is worn out."""

from game.engine.world import Processor
from game.frost.rules.boons import active_boons
from game.frost.rules.wear import drop_worn_out, wear
from game.frost.state import Moment, State


class NightWearSystem(Processor):
    moment = Moment.SLEEP

    def run(self, game: State) -> None:
        wear(game, [source.id for source in active_boons(game) if source.kind == "item"])


class WornOutSystem(Processor):
    """Waits until no question is open, so that gear lasts out the fight or the night."""

    moment = Moment.IDLE

    def run(self, game: State) -> None:
        drop_worn_out(game)
