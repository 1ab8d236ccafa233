"""Name the Leader: picks who leads the group next."""

from typing import Self

from game.engine.commands import Command
from game.sunset.preview import Preview
from game.sunset.rules.costs import require_survivor
from game.sunset.rules.leader import AskLeader, NameLeaderStep
from game.sunset.state import State


class NameLeader(Command, frozen=True):
    answers = AskLeader
    who: int

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        steadiest = sorted(game.survivors.values(), key=lambda each: -each.body.will)
        return [cls(each.id) for each in steadiest if each.able]

    def plan(self, game: State) -> Preview:
        return Preview(steps=(NameLeaderStep(require_survivor(game, self.who).id),), who=(self.who,))
