"""Floodlight: burns Fuel to light up one of tonight's attacks."""

from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.attacks import require_attack_tonight
from game.sunset.rules.machines import require_generator, run_generator
from game.sunset.rules.supplies import require_resources, spend
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class FloodlightsLit(Event, frozen=True):
    lot: int


class Floodlight(SquadCommand, frozen=True):
    """Lights up tonight's attack on a building, for its defenders."""

    lot: int

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [cls(attack.target) for attack in squad.view.attacks if attack.night == squad.view.day]

    def plan(self, game: State) -> Preview:
        if require_attack_tonight(game, self.lot).floodlit:
            raise Refusal(RefusalReason.ALREADY_DONE)
        require_generator(game, self.lot)
        require_resources(game, self.lot, {"fuel": 1})
        bonus = game.rules.machines.floodlights
        return Preview(steps=(FloodlightStep(self.lot),), cost={"fuel": 1}, lot=self.lot, gain=(bonus, bonus))


class FloodlightStep(Step, frozen=True):
    lot: int

    def run(self, game: State) -> None:
        spend(game, self.lot, "fuel", 1)
        require_attack_tonight(game, self.lot).floodlit = True
        game.emit(FloodlightsLit(self.lot))
        run_generator(game, self.lot)
