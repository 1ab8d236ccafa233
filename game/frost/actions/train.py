"""`Train` adds a die to one skill."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.content.stats import SKILLS, Skill
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules import statuses
from game.frost.rules.costs import require_action
from game.frost.rules.exposure import exposure
from game.frost.state import State


class Train(OfferedCommand, frozen=True):
    """Adds a die to a skill until a test of it is failed. It works once a day, in a warm sector."""

    skill: Skill

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(skill) for skill in SKILLS]

    def plan(self, game: State) -> Preview:
        spend_action = require_action(game, today="train")
        if self.skill in game.skills.trained:
            raise Refusal(RefusalReason.ALREADY_TRAINED, skill=self.skill)
        if self.skill in statuses.sick_skills(game):
            raise Refusal(RefusalReason.SICK, skill=self.skill)
        if (exposed := exposure(game, night=False)).short:
            raise Refusal(RefusalReason.TOO_COLD, cold=exposed.cold, warmth=exposed.warmth)
        return Preview(steps=(spend_action, TrainStep(self.skill)), actions=1)


class TrainStep(Step, frozen=True):
    skill: Skill

    def run(self, game: State) -> None:
        statuses.train(game, self.skill)
