"""Feeds the party at night, and restores those who have eaten."""

from game.engine.world import Processor
from game.frost.events import Slept
from game.frost.rules.conditions import appetite
from game.frost.rules.exposure import shortfall
from game.frost.rules.inventory import lose_goods
from game.frost.rules.reserves import drain, recover
from game.frost.rules.sleep import going_hungry, sleep_gives
from game.frost.state import Moment, State


class EveryoneEats(Processor):
    moment = Moment.SLEEP

    def run(self, game: State) -> None:
        hungry, party = going_hungry(game), game.party
        for who, person in party.items():
            person.fed = who not in hungry
        lose_goods(game, {"food": sum(appetite(game, each) for each in party.values() if each.fed)}, "eaten")
        for who in hungry:
            drain(game, who, "health", game.rules.recovery.hunger, "hunger")


class SleepersRecover(Processor):
    moment = Moment.SLEEP

    def run(self, game: State) -> None:
        warm = not shortfall(game, night=True)
        game.emit(Slept(warm))
        for who, person in game.party.items():
            if person.fed and person.now["sanity"]:  # Sleep does not spare a mad ally their scene.
                recover(game, who, sleep_gives(game, who, warm=warm), "sleep")
