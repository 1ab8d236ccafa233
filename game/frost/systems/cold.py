"""The test against the cold, and the fire that keeps it off."""

from typing import Literal

from game.engine.records import Command, Refusal, Step
from game.frost.events import ColdBit
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems.boons import Grip, stat
from game.frost.systems.costs import Paying, action, require
from game.frost.systems.effects import set_fire, trigger
from game.frost.systems.exposure import exposure
from game.frost.systems.reserves import drain
from game.frost.systems.statuses import sicken
from game.frost.systems.tray import Throwing
from game.frost.systems.weather import today


class Enduring(Step, frozen=True):
    """Tests you against the cold, if it exceeds your warmth."""

    hands: Grip | None

    def run(self, game: State) -> None:
        hands = self.hands and tuple(filter(game.count, self.hands))  # A night's scene may have taken one.
        facing = exposure(game, night=game.clock.dark, hands=hands)
        if facing.test:
            game.emit(ColdBit(facing.cold, facing.warmth))
            game.do(Throwing(facing.test), Freezing())


class Freezing(Step, frozen=True):
    def run(self, game: State) -> None:
        missing, night = game.survivor.missing, game.clock.dark
        if not missing:
            return
        drain(game, game.you, "health", missing, "cold")
        if missing >= game.rules.cold.sick_at and not game.outcome:
            sicken(game, "will" if night else "agility")
        for who, person in game.party.items():
            if person.ally and game.book.allies[person.ally].hardy:
                continue
            drain(game, who, "health", bool(person.ally), "cold")
            drain(game, who, "sanity", game.rules.recovery.hardship * night, "hardship")


def fire_wood(game: State) -> int:
    return max(1, today(game).pick(game.rules.cold.fire_wood) - stat(game, "kindling"))


class LightFire(Command, frozen=True):
    """It burns in this sector until dawn."""

    burning: Literal["wood", "fuel"] = "wood"

    def plan(self, game: State) -> Preview:
        if game.here.fire:
            raise Refusal(Why.ALREADY_LIT)
        acting = action(game)
        cost = {"wood": fire_wood(game)} if self.burning == "wood" else {"fuel": game.rules.cold.fire_fuel}
        require(game, cost)
        after = exposure(game, night=game.night_is_next, lit=True)
        return Preview(steps=(acting, Paying(cost), Lighting()), actions=1, cost=cost, exposure=after)


class Lighting(Step, frozen=True):
    def run(self, game: State) -> None:
        set_fire(game, burning=True)
        trigger(game, "fire")
