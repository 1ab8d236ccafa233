"""Ends one turn and begins the next."""

from game.city.clock import Phase
from game.engine.world import Processor
from game.sunset.components import FULL, Tired
from game.sunset.events import DawnCame, TurnBegan
from game.sunset.rules.knowledge import age_counts
from game.sunset.rules.turns import full_ap, run_upkeep
from game.sunset.state import Moment, State


class RestSystem(Processor):
    """Turns unspent action points into Health, for the lightly hurt who are fed and under a held roof."""

    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        for survivor in game.survivors.values():
            game.world.remove(survivor.id, Tired)
            spare, survivor.member.ap = survivor.member.ap, 0
            lightly_hurt = survivor.able and survivor.health > game.rules.health.serious
            if lightly_hurt and survivor.lot in game.held and not survivor.hunger:
                rested = spare * max(0, game.rules.health.rest + survivor.stat("rest"))
                survivor.health = min(FULL, survivor.health + rested)


class ClockSystem(Processor):
    """Advances the clock by a turn."""

    moment = Moment.TICK

    def run(self, game: State) -> None:
        game.clock.advance()
        game.story.end_cooldowns(game.clock.turn)
        if game.clock.phase is Phase.MORNING:
            game.group.strain = max(0, game.group.strain - 1)
            game.emit(DawnCame(game.clock.day))
        game.streams.forget_rolls()
        age_counts(game)


class TurnStartSystem(Processor):
    """Gives everyone their action points."""

    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        game.emit(TurnBegan(game.clock.day, game.clock.phase))
        for survivor in game.survivors.values():
            survivor.member.ap, survivor.member.spent = full_ap(game, survivor), []
        run_upkeep(game)
