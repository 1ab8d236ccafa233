"""Tests the survivor against despair at the end of a night."""

from game.engine.commands import Step
from game.engine.world import Processor
from game.frost.events import DespairCame
from game.frost.rules.despair import despair_test, lose_sanity_by_test
from game.frost.rules.skill_tests import RollTestStep
from game.frost.rules.statuses import inspire
from game.frost.state import Moment, State


class DespairComes(Processor):
    moment = Moment.SLEEP

    def run(self, game: State) -> None:
        if not game.outcome and (test := despair_test(game)):
            game.emit(DespairCame())
            game.schedule(RollTestStep(test), DespairResultStep())


class DespairResultStep(Step, frozen=True):
    def run(self, game: State) -> None:
        if game.survivor.missing:
            lose_sanity_by_test(game, "despair")
        else:
            inspire(game)
