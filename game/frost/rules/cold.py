"""Tests the survivor against the cold, and harms the party if the test is failed."""

from game.engine.commands import Step
from game.frost.components import Ally, InParty
from game.frost.events import ColdBit
from game.frost.rolls import Grip
from game.frost.rules.exposure import exposure
from game.frost.rules.injuries import harm
from game.frost.rules.reserves import drain
from game.frost.rules.skill_tests import RollTestStep
from game.frost.rules.statuses import sicken
from game.frost.state import State


class ColdTestStep(Step, frozen=True):
    """Rolls a test if the cold exceeds the survivor's warmth."""

    hands: Grip | None

    def run(self, game: State) -> None:
        hands = self.hands and tuple(filter(game.count, self.hands))  # A night's scene may have taken one.
        exposed = exposure(game, night=game.clock.dark, hands=hands)
        if exposed.test:
            game.emit(ColdBit(exposed.cold, exposed.warmth))
            game.schedule(RollTestStep(exposed.test), ColdResultStep())


class ColdResultStep(Step, frozen=True):
    def run(self, game: State) -> None:
        missing, night = game.last_test.missing, game.clock.dark
        if not missing:
            return
        harm(game, "cold", "health", missing, "cold")
        if missing >= game.rules.cold.sick_at and not game.outcome:
            sicken(game, "will" if night else "agility")
        hardship = game.rules.recovery.hardship * night
        drain(game, game.you, "sanity", hardship, "hardship")
        for who, ally, _ in game.world.query(Ally, InParty):
            loss = game.content.allies[ally.kind].loss_on_failure("cold")
            for reserve, amount in loss.items():
                drain(game, who, reserve, amount, "cold")
            if loss:
                drain(game, who, "sanity", hardship, "hardship")
