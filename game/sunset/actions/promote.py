"""Promote: spends a promotion on a level or a perk."""

from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.sunset.content.stats import Skill
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.costs import require_survivor
from game.sunset.rules.experience import grant_perk, promotions
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State
from game.sunset.view import SurvivorView


class LevelGained(Event, frozen=True):
    reveals = True  # It may show the perks on offer at the next threshold.
    who: int
    skill: Skill
    level: int


class Promote(SquadCommand, frozen=True):
    """Takes a perk or, with none named, a level."""

    who: int
    skill: Skill
    perk: str | None = None

    @classmethod
    def of(cls, survivor: SurvivorView) -> list[Self]:
        return [
            cls(survivor.id, due.skill, perk) for due in survivor.promotions for perk in (None, *due.perks)
        ]

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [promotion for each in squad.people for promotion in cls.of(each)]

    def plan(self, game: State) -> Preview:
        survivor, top = require_survivor(game, self.who), game.rules.experience.top_level
        due = next((each for each in promotions(game, survivor) if each.skill == self.skill), None)
        if due is None or (self.perk is not None and self.perk not in due.perks):
            raise Refusal(RefusalReason.NOT_EARNED)
        if self.perk is None and survivor.levels[self.skill] >= top:
            raise Refusal(RefusalReason.TOP_LEVEL, most=top)
        return Preview(steps=(PromoteStep(self.who, self.skill, self.perk),), who=(self.who,))


class PromoteStep(Step, frozen=True):
    who: int
    skill: Skill
    perk: str | None

    def run(self, game: State) -> None:
        survivor = game.survivors[self.who]
        skills = survivor.skills
        skills.promotions[self.skill] = skills.promotions.get(self.skill, 0) + 1
        if self.perk:
            grant_perk(game, survivor, self.perk)
        else:
            skills.points[self.skill] = skills.points.get(self.skill, 0) + 1
            game.emit(LevelGained(self.who, self.skill, survivor.levels[self.skill]))
