"""`RollSurvivor` and `CreateSurvivor` make the player's character."""

from collections import Counter
from typing import Self

from game.city.names import LONGEST_NAME, is_a_name
from game.content.text import Gender
from game.engine.commands import Command, Decision, Event, Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.components import Person
from game.frost.content.schema import is_valid_spread
from game.frost.content.stats import RESERVES, SKILLS, Reserve, Skill
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules import allies
from game.frost.rules.inventory import gain_goods
from game.frost.state import State


class SurvivorMade(Event, frozen=True):
    who: int
    backstory: str


_FACES = 10_000


def fixed_backstory(game: State) -> str | None:
    """Returns the run's start, or else the first backstory, if it names the person who has it."""
    name = game.setup.start or next(iter(game.content.backstories))
    return name if game.content.backstories[name].person else None


def allowed_backstories(game: State) -> list[str]:
    """Returns only the run's start if it has one, since its record is kept under that."""
    return [game.setup.start] if game.setup.start else list(game.content.backstories)


class AskCreation(Decision, frozen=True):
    """Asks who the survivor is."""


class RollSurvivor(OfferedCommand, frozen=True):
    """Makes a survivor with a rolled name, from the given backstory or from a rolled one."""

    answers = AskCreation
    backstory: str | None = None

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(), *map(cls, allowed_backstories(game))]

    def plan(self, game: State) -> Preview:
        if self.backstory is not None and self.backstory not in allowed_backstories(game):
            raise Refusal(RefusalReason.NONSENSE)
        return Preview(steps=(RollSurvivorStep(self.backstory),))


class RollSurvivorStep(Step, frozen=True):
    backstory: str | None = None

    def run(self, game: State) -> None:
        content, stream = game.content, game.streams["people"]
        rolled = stream.pick(list(content.backstories))
        backstory = self.backstory or fixed_backstory(game) or game.setup.start or rolled
        gender: Gender = "female" if stream.percent(50) else "male"
        name = str(stream.pick(content.names.female if gender == "female" else content.names.male))
        definition = content.backstories[backstory]
        if definition.person:
            name, gender = str(definition.person.name), definition.person.gender
        game.schedule(
            CreateSurvivorStep(
                name, False, gender, backstory, dict(definition.skills), dict(definition.reserves)
            )
        )


class CreateSurvivor(Command, frozen=True):
    answers = AskCreation
    name: str
    gender: Gender
    backstory: str
    skills: dict[Skill, int]
    reserves: dict[Reserve, int]
    typed: bool = True
    """A name that the player did not type is one of the content's, and is translated."""

    def plan(self, game: State) -> Preview:
        rules, name = game.rules.creation, self.name.strip()
        if self.backstory not in allowed_backstories(game):
            raise Refusal(RefusalReason.NONSENSE)
        if not is_a_name(name):
            raise Refusal(RefusalReason.BAD_NAME, most=LONGEST_NAME)
        skills = {skill: self.skills.get(skill, 0) for skill in SKILLS}
        reserves = {reserve: self.reserves.get(reserve, 0) for reserve in RESERVES}
        for reason, points, total, bounds in (
            (RefusalReason.BAD_SKILLS, list(skills.values()), rules.skill_points, rules.skill),
            (RefusalReason.BAD_RESERVES, list(reserves.values()), rules.reserve_points, rules.reserve),
        ):
            if not is_valid_spread(points, total, bounds):
                raise Refusal(reason, points=total, least=bounds[0], most=bounds[1])
        return Preview(
            steps=(CreateSurvivorStep(name, self.typed, self.gender, self.backstory, skills, reserves),)
        )


class CreateSurvivorStep(Step, frozen=True):
    name: str
    typed: bool
    gender: Gender
    backstory: str
    skills: dict[Skill, int]
    reserves: dict[Reserve, int]

    def run(self, game: State) -> None:
        person, backstory = game.world.get(game.you, Person), game.content.backstories[self.backstory]
        person.name, person.typed, person.gender = self.name, self.typed, self.gender
        person.face = game.streams["people"].below(_FACES)
        game.reserves.now, game.reserves.most = dict(self.reserves), dict(self.reserves)
        game.skills.levels = dict(self.skills)
        game.survivor.backstory, game.survivor.abilities = self.backstory, [backstory.ability]
        game.emit(SurvivorMade(game.you, self.backstory))
        gain_goods(game, Counter(game.rules.start.goods) + Counter(backstory.goods), "effect")
        for ally in backstory.allies:
            allies.join(game, ally)
