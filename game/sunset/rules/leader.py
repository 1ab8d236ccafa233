"""Finds a new Leader when the post is empty."""

from game.engine.commands import Decision, Step
from game.sunset.events import LeaderNamed
from game.sunset.state import State


class FindLeaderStep(Step, frozen=True):
    """Finds a Leader if there is none. The dying cannot lead, so that may wait until someone recovers."""

    def run(self, game: State) -> None:
        able = [survivor.id for survivor in game.survivors.values() if survivor.able]
        if game.group.leader is None and able:
            game.schedule(AskLeader() if len(able) > 1 else NameLeaderStep(able[0]))


class AskLeader(Decision, frozen=True):
    """Asks who leads the group next."""


class NameLeaderStep(Step, frozen=True):
    who: int

    def run(self, game: State) -> None:
        game.group.leader = self.who
        game.emit(LeaderNamed(self.who))
