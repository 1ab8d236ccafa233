"""Fills the Leader's post as soon as someone is able to lead."""

from game.engine.world import Processor
from game.sunset.rules.leader import FindLeaderStep
from game.sunset.state import Moment, State


class LeaderSystem(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        FindLeaderStep().run(game)
