"""Tests the survivor against despair at the end of a night."""

from game.engine.world import Processor
from game.frost.events import DespairCame, DespairKeptOff
from game.frost.rules.despair import DespairResultStep, despair_test
from game.frost.rules.skill_tests import RollTestStep
from game.frost.rules.weather import weather_today
from game.frost.state import Moment, State


class DespairSystem(Processor):
    moment = Moment.SLEEP

    def run(self, game: State) -> None:
        if test := despair_test(game):
            game.emit(DespairCame())
            game.schedule(RollTestStep(test), DespairResultStep())
        elif weather_today(game).pick(game.rules.despair.difficulty):
            game.emit(DespairKeptOff())
