"""Create a companion: builds or rolls each of those who start with the Leader."""

from typing import Self

from game.content.text import Gender
from game.engine.commands import Command, Decision, Step
from game.sunset.actions.raise_cap import ask_cap_if_due
from game.sunset.content.stats import SKILLS, Skill
from game.sunset.preview import Preview
from game.sunset.rules.creation import Design, build_survivor, require_design
from game.sunset.rules.recruits import generate_survivor, join_group
from game.sunset.state import State


def _companions_missing(game: State) -> int:
    return 1 + game.rules.creation.companions - len(game.survivors)


class AskCompanion(Decision, frozen=True):
    """Asks whether the next companion is rolled or built by hand."""


class NextCompanionStep(Step, frozen=True):
    def run(self, game: State) -> None:
        if _companions_missing(game) > 0:
            game.schedule(AskCompanion())


class RollTheRest(Command, frozen=True):
    answers = AskCompanion

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls()]

    def plan(self, game: State) -> Preview:
        return Preview(steps=(AddCompanionsStep(),))


class AddCompanionsStep(Step, frozen=True):
    """Rolls all the companions who are still missing."""

    def run(self, game: State) -> None:
        game.schedule(*[RollCompanionStep()] * _companions_missing(game))


class RollCompanion(Command, frozen=True):
    answers = AskCompanion

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls()] if _companions_missing(game) > 1 else []

    def plan(self, game: State) -> Preview:
        return Preview(steps=(RollCompanionStep(), NextCompanionStep()))


class RollCompanionStep(Step, frozen=True):
    """Rolls someone who is good at what the group lacks most."""

    def run(self, game: State) -> None:
        best = {skill: max(each.levels[skill] for each in game.survivors.values()) for skill in SKILLS}
        lacking = [
            (skill, level) for skill, level in game.rules.creation.always.items() if best[skill] < level
        ]
        best_skill, level = lacking[0] if lacking else (min(SKILLS, key=lambda skill: best[skill]), 2)
        companion = generate_survivor(game, game.streams["people"], best_skill, level)
        join_group(game, companion, game.town.layout.home, "start")


class CreateCompanion(Command, frozen=True):
    """Builds a companion as `CreateLeader` builds the Leader."""

    answers = AskCompanion
    name: str
    gender: Gender
    points: dict[Skill, int]
    typed: bool = True

    def plan(self, game: State) -> Preview:
        design = require_design(game, self.name, self.gender, self.points, self.typed)
        return Preview(steps=(CreateCompanionStep(design), NextCompanionStep()))


class CreateCompanionStep(Step, frozen=True):
    design: Design

    def run(self, game: State) -> None:
        companion = build_survivor(game, self.design)
        join_group(game, companion, game.town.layout.home, "start")
        ask_cap_if_due(game, companion)
