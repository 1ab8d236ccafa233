"""Create the Leader: rolls or builds the first survivor, and adds companions."""

from typing import Self

from game.city.names import LONGEST_NAME, is_a_name
from game.content.text import Gender
from game.engine.commands import Command, Decision, Refusal, Step
from game.sunset.actions.raise_cap import AskCap
from game.sunset.components import Skills
from game.sunset.content.stats import SKILLS, Skill
from game.sunset.events import LeaderNamed
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.recruits import chooses_a_cap, generate_survivor, join_group, make_person, roll_traits
from game.sunset.state import State


def _make_leader(game: State, entity: int) -> None:
    join_group(game, entity, game.town.layout.home, "start")
    game.group.leader = entity
    game.emit(LeaderNamed(entity))


class AskCreation(Decision, frozen=True):
    """Asks whether the Leader is rolled or built by hand."""


class RollLeader(Command, frozen=True):
    answers = AskCreation

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls()]

    def plan(self, game: State) -> Preview:
        return Preview(steps=(RollLeaderStep(),))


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

    def plan(self, game: State) -> Preview:
        rules, name = game.rules.creation, self.name.strip()
        if not is_a_name(name):
            raise Refusal(RefusalReason.BAD_NAME, most=LONGEST_NAME)
        points = {skill: self.points.get(skill, 0) for skill in SKILLS}
        if sum(points.values()) != rules.points or not all(
            0 <= each <= rules.most_in_one for each in points.values()
        ):
            raise Refusal(RefusalReason.BAD_POINTS, points=rules.points, most=rules.most_in_one)
        return Preview(steps=(CreateLeaderStep(name, self.gender, points, self.typed),))


class CreateLeaderStep(Step, frozen=True):
    name: str
    gender: Gender
    points: dict[Skill, int]
    typed: bool

    def run(self, game: State) -> None:
        stream = game.streams["people"]
        skills = Skills(dict(self.points), roll_traits(game, stream))
        leader = make_person(game, stream, self.name, self.gender, skills, typed=self.typed)
        _make_leader(game, leader)
        if chooses_a_cap(game, skills):
            game.schedule(AskCap(leader))


class AddCompanionsStep(Step, frozen=True):
    def run(self, game: State) -> None:
        rules, stream = game.rules.creation, game.streams["people"]
        for _ in range(rules.companions):
            best = {skill: max(each.levels[skill] for each in game.survivors.values()) for skill in SKILLS}
            lacking = [(skill, level) for skill, level in rules.always.items() if best[skill] < level]
            best_skill, level = lacking[0] if lacking else (min(SKILLS, key=lambda skill: best[skill]), 2)
            join_group(
                game, generate_survivor(game, stream, best_skill, level), game.town.layout.home, "start"
            )
