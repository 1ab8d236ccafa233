"""Fires the `after.dusk` and `after.dawn` triggers of people, held buildings and enemies."""

from game.engine.world import Processor
from game.sunset.rules.enemies import enemies_on
from game.sunset.rules.triggers import daily_group_triggers, lot_triggers, personal_triggers
from game.sunset.state import Moment, State


def _fire_everywhere(game: State, event: str) -> None:
    if event in game.content.listeners:
        triggers = personal_triggers(game, event, list(game.survivors.values()))
        for lot in game.buildings:
            kinds = sorted(set(enemies_on(game, lot)))
            triggers += lot_triggers(game, event, lot, kinds, building=lot in game.held)
        game.trigger_chain.run(triggers + daily_group_triggers(game, event), game.fire_trigger)


class DuskTriggerSystem(Processor):
    """Runs before the defenders are posted, so that the night's odds include what the triggers did."""

    moment = Moment.DUSK

    def run(self, game: State) -> None:
        _fire_everywhere(game, "dusk")


class DawnTriggerSystem(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        _fire_everywhere(game, "dawn")
