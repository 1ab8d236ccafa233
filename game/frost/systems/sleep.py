"""Feeds the party at night, and restores those who have eaten."""

from game.engine.world import Processor
from game.frost.components import Hungry, InParty, Reserves
from game.frost.events import Slept
from game.frost.rules.exposure import shortfall
from game.frost.rules.food import appetite, going_hungry
from game.frost.rules.inventory import lose_goods
from game.frost.rules.reserves import drain, recover
from game.frost.rules.sleep import sleep_recovery
from game.frost.state import Moment, State


class HungerSystem(Processor):
    moment = Moment.SLEEP

    def run(self, game: State) -> None:
        hungry = going_hungry(game)
        fed = [who for who in game.party if who not in hungry]
        for who in fed:
            game.world.remove(who, Hungry)
        for who in hungry:
            game.world.add(who, Hungry())
        lose_goods(game, {"food": sum(appetite(game, who) for who in fed)}, "eaten")
        for who in hungry:
            drain(game, who, "health", game.rules.recovery.hunger, "hunger")


class SleepSystem(Processor):
    moment = Moment.SLEEP

    def run(self, game: State) -> None:
        warm = not shortfall(game, night=True)
        game.emit(Slept(warm))
        for who, _, reserves in game.world.query(InParty, Reserves):
            # An ally with no Sanity must not recover before their scene of madness has played.
            if reserves.now["sanity"] and not game.world.has(who, Hungry):
                recover(game, who, sleep_recovery(game, warm=warm), "sleep")
