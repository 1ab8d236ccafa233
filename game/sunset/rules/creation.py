"""Builds a survivor of the first group from the player's name and points."""

from msgspec import Struct

from game.city.names import LONGEST_NAME, is_a_name
from game.content.text import Gender
from game.engine.commands import Refusal
from game.sunset.components import Skills
from game.sunset.content.stats import SKILLS, Skill
from game.sunset.refusals import RefusalReason
from game.sunset.rules.recruits import make_person, roll_traits
from game.sunset.state import State


class Design(Struct, frozen=True):
    """Holds what the player chooses of a new survivor."""

    name: str
    gender: Gender
    points: dict[Skill, int]
    typed: bool


def require_design(game: State, name: str, gender: Gender, points: dict[Skill, int], typed: bool) -> Design:
    rules, name = game.rules.creation, name.strip()
    if not is_a_name(name):
        raise Refusal(RefusalReason.BAD_NAME, most=LONGEST_NAME)
    points = {skill: points.get(skill, 0) for skill in SKILLS}
    if sum(points.values()) != rules.points or not all(
        0 <= it <= rules.most_in_one for it in points.values()
    ):
        raise Refusal(RefusalReason.BAD_POINTS, points=rules.points, most=rules.most_in_one)
    return Design(name, gender, points, typed)


def build_survivor(game: State, design: Design) -> int:
    """Creates the person, and rolls their traits and their Will."""
    stream = game.streams["people"]
    skills = Skills(dict(design.points), roll_traits(game, stream))
    return make_person(game, stream, design.name, design.gender, skills, typed=design.typed)
