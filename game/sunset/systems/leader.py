"""Naming the next Leader."""

from game.engine.commands import Command, Decision, Step
from game.engine.world import Processor
from game.sunset.events import LeaderNamed
from game.sunset.preview import Preview
from game.sunset.state import Moment, State
from game.sunset.systems.crew import one


class Succession(Step, frozen=True):
    """The dying cannot lead, so with nobody else left the post stays empty until someone can."""

    def run(self, game: State) -> None:
        able = [survivor.id for survivor in game.survivors.values() if survivor.able]
        if game.group.leader is None and able:
            game.schedule(AskLeader() if len(able) > 1 else TakingOver(able[0]))


class EmptyPostIsFilled(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        Succession().run(game)


class AskLeader(Decision, frozen=True):
    def answers(self, game: State) -> list[Command]:
        steadiest = sorted(game.survivors.values(), key=lambda each: -each.body.will)
        return [NameLeader(each.id) for each in steadiest if each.able]


class NameLeader(Command, frozen=True):
    answers = AskLeader
    who: int

    def plan(self, game: State) -> Preview:
        return Preview(steps=(TakingOver(one(game, self.who).id),), who=(self.who,))


class TakingOver(Step, frozen=True):
    who: int

    def run(self, game: State) -> None:
        game.group.leader = self.who
        game.emit(LeaderNamed(self.who))
