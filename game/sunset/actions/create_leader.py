"""Create the Leader: rolls or builds the first survivor."""

from typing import Self

from game.content.text import Gender
from game.engine.commands import Command, Decision, Step
from game.sunset.actions.create_companion import NextCompanionStep
from game.sunset.actions.raise_cap import ask_cap_if_due
from game.sunset.content.stats import SKILLS, Skill
from game.sunset.events import LeaderNamed
from game.sunset.preview import Preview
from game.sunset.rules.creation import Design, build_survivor, require_design
from game.sunset.rules.recruits import generate_survivor, join_group
from game.sunset.state import State


def _make_leader(game: State, entity: int) -> None:
    join_group(game, entity, game.town.layout.home, "start")
    game.group.leader = entity
    game.emit(LeaderNamed(entity))


class AskCreation(Decision, frozen=True):
    """Asks whether the Leader is rolled or built by hand."""


class RollLeader(Command, frozen=True):
    answers = AskCreation
    whole_group: bool = False
    """The player goes on to make each companion. Otherwise they are rolled."""

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(), cls(whole_group=True)]

    def plan(self, game: State) -> Preview:
        return Preview(steps=(RollLeaderStep(), *[NextCompanionStep()] * self.whole_group))


class RollLeaderStep(Step, frozen=True):
    def run(self, game: State) -> None:
        stream = game.streams["people"]
        _make_leader(game, generate_survivor(game, stream, stream.pick(SKILLS)))


class CreateLeader(Command, frozen=True):
    """Builds the Leader from the player's name and points. The traits are rolled afterwards."""

    answers = AskCreation
    name: str
    gender: Gender
    points: dict[Skill, int]
    typed: bool = True
    """A name that was not typed is the content's, so it is translated and no recruit gets it."""
    whole_group: bool = False
    """The player goes on to make each companion. Otherwise they are rolled."""

    def plan(self, game: State) -> Preview:
        design = require_design(game, self.name, self.gender, self.points, self.typed)
        return Preview(steps=(CreateLeaderStep(design), *[NextCompanionStep()] * self.whole_group))


class CreateLeaderStep(Step, frozen=True):
    design: Design

    def run(self, game: State) -> None:
        leader = build_survivor(game, self.design)
        _make_leader(game, leader)
        ask_cap_if_due(game, leader)
