"""Making the Leader, and the companions who make up for what the Leader lacks."""

from game.city.names import LONGEST_NAME, is_a_name
from game.content.text import Gender
from game.engine.commands import Command, Decision, Refusal, Step
from game.sunset.components import Skills
from game.sunset.content.stats import SKILLS, Resource, Skill
from game.sunset.events import LeaderNamed
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.state import State
from game.sunset.systems.recruits import (
    capped_resources,
    chooses_a_cap,
    enlist,
    generate,
    make_person,
    roll_traits,
)


def _crown(game: State, entity: int) -> None:
    enlist(game, entity, game.town.layout.home, "start")
    game.group.leader = entity
    game.emit(LeaderNamed(entity))


class AskCreation(Decision, frozen=True):
    def answers(self, game: State) -> list[Command]:
        return [RollLeader()]


class RollLeader(Command, frozen=True):
    answers = AskCreation

    def plan(self, game: State) -> Preview:
        return Preview(steps=(RollingLeader(),))


class RollingLeader(Step, frozen=True):
    def run(self, game: State) -> None:
        stream = game.streams["people"]
        _crown(game, generate(game, stream, stream.pick(SKILLS)))


class CreateLeader(Command, frozen=True):
    """The traits are rolled afterwards."""

    answers = AskCreation
    name: str
    gender: Gender
    points: dict[Skill, int]
    typed: bool = True
    """If not, the name is one of the content's: it is translated, and no recruit gets it."""

    def plan(self, game: State) -> Preview:
        rules, name = game.rules.creation, self.name.strip()
        if not is_a_name(name):
            raise Refusal(RefusalReason.BAD_NAME, most=LONGEST_NAME)
        points = {skill: self.points.get(skill, 0) for skill in SKILLS}
        if sum(points.values()) != rules.points or not all(
            0 <= each <= rules.most_in_one for each in points.values()
        ):
            raise Refusal(RefusalReason.BAD_POINTS, points=rules.points, most=rules.most_in_one)
        return Preview(steps=(CreatingLeader(name, self.gender, points, self.typed),))


class CreatingLeader(Step, frozen=True):
    name: str
    gender: Gender
    points: dict[Skill, int]
    typed: bool

    def run(self, game: State) -> None:
        stream = game.streams["people"]
        skills = Skills(dict(self.points), roll_traits(game, stream))
        leader = make_person(game, stream, self.name, self.gender, skills, typed=self.typed)
        _crown(game, leader)
        if chooses_a_cap(game, skills):
            game.schedule(AskCap(leader))


class AskCap(Decision, frozen=True):
    who: int

    def answers(self, game: State) -> list[Command]:
        return [RaiseCap(resource) for resource in capped_resources(game)]


class RaiseCap(Command, frozen=True):
    answers = AskCap
    resource: Resource

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskCap)
        if self.resource not in capped_resources(game):
            raise Refusal(RefusalReason.NONSENSE)
        return Preview(steps=(RaisingCap(asked.who, self.resource),), who=(asked.who,))


class RaisingCap(Step, frozen=True):
    who: int
    resource: Resource

    def run(self, game: State) -> None:
        game.survivors[self.who].skills.chosen_cap = self.resource
        game.survivors[self.who].changed()


class GatheringCompanions(Step, frozen=True):
    def run(self, game: State) -> None:
        rules, stream = game.rules.creation, game.streams["people"]
        for _ in range(rules.companions):
            best = {skill: max(each.levels[skill] for each in game.survivors.values()) for skill in SKILLS}
            lacking = [(skill, level) for skill, level in rules.always.items() if best[skill] < level]
            forte, level = lacking[0] if lacking else (min(SKILLS, key=lambda skill: best[skill]), 2)
            enlist(game, generate(game, stream, forte, level), game.town.layout.home, "start")
